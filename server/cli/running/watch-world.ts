import { setTimeout as sleep } from "node:timers/promises";
import { stampWorld } from "../../content/stamp-world.ts";
import type { Host } from "../../hosting/host.ts";
import { describeFailure } from "../output/describe-failure.ts";

const SHORTEST_PAUSE_MS = 200;
const LONGEST_PAUSE_MS = 2000;
/** A large world is looked over less often, so that watching takes about a tenth of the time. */
const PAUSE_PER_MS_OF_LOOKING = 10;

export interface WatchedFiles {
  readonly worldDir: string;
  /** Taken before the files were read, so that a save during the start is not missed. */
  readonly worldStamp: string;
}

/** Applies the world files whenever one is saved, one reload at a time. Returns a function that stops it. */
export function watchWorld(
  files: WatchedFiles,
  reload: Host["reload"],
  report: (line: string) => void,
): () => Promise<void> {
  const stopping = new AbortController();
  const apply = async (): Promise<void> => {
    const { applied, lines } = await reload();
    for (const line of lines) report(line);
    report(
      applied ? "Reloaded the world files." : "The world is unchanged. Fix that and save again.",
    );
  };
  const watching = afterEachChange(files, stopping.signal, () =>
    apply().catch((error) => report(describeFailure(error))),
  );
  return () => {
    stopping.abort();
    return watching;
  };
}

async function afterEachChange(
  { worldDir, worldStamp }: WatchedFiles,
  signal: AbortSignal,
  apply: () => Promise<void>,
): Promise<void> {
  let last = worldStamp;
  let wasChanging = false;
  let pause = SHORTEST_PAUSE_MS;
  while (await sleep(pause, true, { signal }).catch(() => false)) {
    const began = performance.now();
    const stamp = await stampWorld(worldDir);
    pause = pauseAfter(performance.now() - began);

    // A save is several writes and a checkout is many files, so wait until two looks agree.
    const isChanging = stamp !== last;
    if (wasChanging && !isChanging) await apply();
    wasChanging = isChanging;
    last = stamp;
  }
}

function pauseAfter(lookingMs: number): number {
  const pause = lookingMs * PAUSE_PER_MS_OF_LOOKING;
  return Math.min(Math.max(pause, SHORTEST_PAUSE_MS), LONGEST_PAUSE_MS);
}
