import { statSync } from "node:fs";
import { setImmediate as letOthersRun } from "node:timers/promises";

const SLICE_MS = 2;

export interface Stamp {
  /** It changes whenever the file may have. */
  readonly text: string;
  /** Absent if the file cannot be asked. */
  readonly changedAt?: number;
}

/**
 * Each file with its stamp. Asking directly costs a fraction of asking through the thread pool, so
 * other work gets its turn between slices.
 */
export async function* stampsOf(paths: readonly string[]): AsyncGenerator<[string, Stamp]> {
  let sliceEnd = performance.now() + SLICE_MS;
  for (const path of paths) {
    yield [path, stampOf(path)];
    if (performance.now() < sliceEnd) continue;
    await letOthersRun();
    sliceEnd = performance.now() + SLICE_MS;
  }
}

function stampOf(path: string): Stamp {
  try {
    // A copy may keep the time of its original, but never its inode and `ctime`.
    const { ino, size, mtimeMs, ctimeMs } = statSync(path);
    return { text: `${ino} ${size} ${mtimeMs} ${ctimeMs}`, changedAt: ctimeMs };
  } catch (error) {
    return { text: String((error as NodeJS.ErrnoException).code) };
  }
}
