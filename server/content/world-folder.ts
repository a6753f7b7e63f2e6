import { statSync } from "node:fs";
import { relative } from "node:path";
import { setImmediate as letOthersRun } from "node:timers/promises";
import type { WorldFileLimits } from "./file-check.ts";
import type { FileSet, ScanFiles } from "./file-set.ts";
import { hashOf } from "./file-set.ts";
import type { Finding } from "./finding.ts";
import { decoded, evenedOut, findWorldFiles, readBytes } from "./read-sources.ts";

/** A file that is younger than this could be saved again with no change to its times. */
const SETTLING_MS = 2000;
const SLICE_MS = 4;

interface Seen {
  readonly name: string;
  readonly path: string;
  readonly size: number;
  readonly hash: string;
  /** What the file system said of it, if that is enough to tell a later change. */
  readonly stamp?: string;
}

/** A folder of world files. Its first scan reads every file, and a later one only those that have been touched. */
export class WorldFolder {
  readonly #root: string;
  readonly #maxBytes: number;
  /** By path. */
  #seen = new Map<string, Seen>();

  constructor(root: string, { worldFileBytes }: Pick<WorldFileLimits, "worldFileBytes">) {
    this.#root = root;
    this.#maxBytes = worldFileBytes;
  }

  async scan(): Promise<FileSet> {
    const { files, faults } = await findWorldFiles(this.#root);
    const seen = new Map<string, Seen>();
    let sliceEnd = performance.now() + SLICE_MS;
    for (const path of files) {
      const found = this.#look(path);
      if ("message" in found) faults.push(found);
      else seen.set(path, found);
      if (performance.now() < sliceEnd) continue;
      await letOthersRun();
      sliceEnd = performance.now() + SLICE_MS;
    }
    this.#seen = seen;
    const byName = new Map([...seen.values()].map((file) => [file.name, file]));
    return {
      root: this.#root,
      hashes: new Map([...byName].map(([name, { hash }]) => [name, hash])),
      faults,
      sizeOf: (name) => byName.get(name)?.size ?? 0,
      read: (name) => this.#read(byName.get(name)?.path ?? name),
    };
  }

  #look(path: string): Seen | Finding {
    const [before, stamp] = [this.#seen.get(path), settledStamp(path)];
    if (stamp !== undefined && stamp === before?.stamp) return before;
    const bytes = readBytes(path, this.#maxBytes);
    if ("message" in bytes) return bytes;
    return {
      path,
      name: relative(this.#root, path),
      size: bytes.length,
      hash: hashOf(bytes),
      stamp,
    };
  }

  #read(path: string): ReturnType<FileSet["read"]> {
    const bytes = readBytes(path, this.#maxBytes);
    if ("message" in bytes) return bytes;
    const source = decoded(path, bytes);
    return "message" in source ? source : { source: evenedOut(source), hash: hashOf(bytes) };
  }
}

function settledStamp(path: string): string | undefined {
  try {
    const { ino, size, mtimeMs, ctimeMs } = statSync(path);
    return Date.now() - ctimeMs > SETTLING_MS ? `${ino} ${size} ${mtimeMs} ${ctimeMs}` : undefined;
  } catch {
    // Reading it will say why.
    return undefined;
  }
}

export function scannerOf(
  root: string,
  limits: Pick<WorldFileLimits, "worldFileBytes">,
): ScanFiles {
  const folder = new WorldFolder(root, limits);
  return () => folder.scan();
}
