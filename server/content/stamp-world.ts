import { stat } from "node:fs/promises";
import { walkWorld } from "./walk-world.ts";

/** A text that changes whenever reading the world files could give another result. It opens none of them. */
export async function stampWorld(root: string): Promise<string> {
  const { files, faults } = await walkWorld(root);
  return JSON.stringify([faults, await Promise.all(files.map(stampFile))]);
}

function stampFile(file: string): Promise<unknown> {
  return stat(file).then(
    // A copy may keep the time of its original, but never its inode and `ctime`.
    ({ ino, size, mtimeMs, ctimeMs }) => [file, ino, size, mtimeMs, ctimeMs],
    ({ code }) => [file, code],
  );
}
