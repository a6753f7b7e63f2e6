import { statSync } from "node:fs";
import { setImmediate as letOthersRun } from "node:timers/promises";
import { walkWorld } from "./walk-world.ts";

/** Asking directly costs a fraction of asking through the thread pool, so it is done in slices. */
const SLICE_MS = 2;

/** A text that changes whenever reading the world files could give another result. It opens none of them. */
export async function stampWorld(root: string): Promise<string> {
  const { files, faults } = await walkWorld(root);
  const stamps = [JSON.stringify(faults)];
  let sliceEnd = performance.now() + SLICE_MS;
  for (const file of files) {
    stamps.push(file, stampFile(file));
    if (performance.now() < sliceEnd) continue;
    await letOthersRun();
    sliceEnd = performance.now() + SLICE_MS;
  }
  return stamps.join("\0");
}

function stampFile(file: string): string {
  try {
    // A copy may keep the time of its original, but never its inode and `ctime`.
    const { ino, size, mtimeMs, ctimeMs } = statSync(file);
    return `${ino} ${size} ${mtimeMs} ${ctimeMs}`;
  } catch (error) {
    return String((error as NodeJS.ErrnoException).code);
  }
}
