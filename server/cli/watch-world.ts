import { once } from "node:events";
import { watch } from "chokidar";
import type { Host } from "../hosting/host.ts";
import { describeFailure } from "./describe-failure.ts";

// An editor's save is several events, and a checkout is many files.
const QUIET_MS = 200;

/** Applies the world files whenever one is saved, one reload at a time. Resolves to a function that stops it. */
export async function watchWorld(
  worldDir: string,
  reload: Host["reload"],
  report: (line: string) => void,
): Promise<() => Promise<void>> {
  let timer: NodeJS.Timeout | undefined;
  let reloads = Promise.resolve();

  const reportFailure = (error: unknown): void => report(describeFailure(error));
  const apply = async (): Promise<void> => {
    const { applied, lines } = await reload();
    for (const line of lines) report(line);
    report(
      applied ? "Reloaded the world files." : "The world is unchanged. Fix that and save again.",
    );
  };

  const watcher = watch(worldDir, { ignoreInitial: true })
    .on("error", reportFailure)
    .on("all", (_event, path) => {
      if (!/\.ya?ml$/i.test(path)) return;
      clearTimeout(timer);
      timer = setTimeout(() => {
        reloads = reloads.then(apply).catch(reportFailure);
      }, QUIET_MS);
    });
  await once(watcher, "ready");

  return async () => {
    await watcher.close();
    clearTimeout(timer);
    await reloads;
  };
}
