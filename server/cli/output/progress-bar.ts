import { SingleBar } from "cli-progress";

/** Shows a bar on standard error for as long as `work` runs, if that is a terminal. */
export async function withProgressBar<T>(
  title: string,
  total: number,
  work: (advance: (by: number) => void) => Promise<T>,
): Promise<T> {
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
