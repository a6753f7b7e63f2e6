import { once } from "node:events";
import type { Stats } from "node:fs";
import { resolve } from "node:path";
import { watch } from "chokidar";
import { isPassedOver, isWorldFileName, walkWorld } from "../../content/walk-world.ts";
import type { Host } from "../../hosting/host.ts";
import { describeFailure } from "../output/describe-failure.ts";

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

  // The walk says where links lead, since the watcher would follow them in circles.
  const watched = new Set((await walkWorld(worldDir)).places);
  const isIgnored = (path: string, stats?: Stats): boolean =>
    !watched.has(resolve(path)) && (isPassedOver(path) || isOtherFile(path, stats));

  const reportFailure = (error: unknown): void => report(describeFailure(error));
  const apply = async (): Promise<void> => {
    for (const place of (await walkWorld(worldDir)).places) {
      if (watched.has(place)) continue;
      watched.add(place);
      watcher.add(place);
    }
    const { applied, lines } = await reload();
    for (const line of lines) report(line);
    report(
      applied ? "Reloaded the world files." : "The world is unchanged. Fix that and save again.",
    );
  };

  const options = { ignoreInitial: true, followSymlinks: false, ignored: isIgnored };
  const watcher = watch([...watched], options).on("error", reportFailure);
  // Until then it announces each link that it finds, in spite of `ignoreInitial`.
  await once(watcher, "ready");
  watcher.on("all", (event) => {
    if (event === "addDir" || event === "unlinkDir") return;
    clearTimeout(timer);
    timer = setTimeout(() => {
      reloads = reloads.then(apply).catch(reportFailure);
    }, QUIET_MS);
  });

  return async () => {
    watcher.removeAllListeners("all");
    clearTimeout(timer);
    await reloads;
    await watcher.close();
  };
}

function isOtherFile(path: string, stats: Stats | undefined): boolean {
  if (!stats || stats.isDirectory() || stats.isSymbolicLink()) return false;
  return !isWorldFileName(path);
}
