import type { OnProgress } from "../../content/file-check.ts";
import { tellOperator } from "./print.ts";

/** Shows a bar on standard error for as long as `work` runs, if that is a terminal. */
export async function withProgressBar<T>(
  title: string,
  total: number,
  work: (advance: (by: number) => void) => Promise<T>,
): Promise<T> {
  const { SingleBar } = await import("cli-progress");
  const bar = new SingleBar({
    format: `${title} [{bar}] {percentage}%, {eta_formatted} left`,
    clearOnComplete: true,
    linewrap: true,
  });
  bar.start(total, 0);
  try {
    return await work((by) => bar.increment(by));
  } finally {
    bar.stop();
  }
}

/** Work that is over sooner needs no word. */
const QUIET_MS = 2000;

/** Says on standard error how far long work has come: a line now and then, which suits a log as well as a terminal. */
export function showProgress(): OnProgress {
  let lastSaid: number | undefined;
  return (stage, fraction) => {
    lastSaid ??= performance.now();
    if (performance.now() - lastSaid < QUIET_MS) return;
    lastSaid = performance.now();
    tellOperator(`${stage}… ${Math.floor(fraction * 100)}%`);
  };
}
