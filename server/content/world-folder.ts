import { relative } from "node:path";
import type { WorldFileLimits } from "./file-check.ts";
import type { FileSet, ScanFiles } from "./file-set.ts";
import { hashOf } from "./file-set.ts";
import { type Stamp, stampsOf } from "./file-stamps.ts";
import type { Finding } from "./finding.ts";
import type { OtherJson } from "./other-json.ts";
import {
  decoded,
  emptyWorld,
  evenedOut,
  findWorldFiles,
  passedOver,
  readBytes,
} from "./read-sources.ts";

/** A file that is younger than this could be saved again with no change to its times. */
const SETTLING_MS = 2000;

interface Seen {
  readonly name: string;
  readonly path: string;
  readonly size: number;
  readonly hash: string;
  /** What the file system said of it, if that is enough to tell a later change. */
  readonly stamp?: string;
  /** Present if it is no world file. */
  readonly other?: OtherJson;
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
    for await (const [path, stamp] of stampsOf(files)) {
      const found = this.#look(path, ifSettled(stamp));
      if ("message" in found) faults.push(found);
      else seen.set(path, found);
    }
    this.#seen = seen;
    const byName = new Map<string, Seen>();
    const others = new Map<string, OtherJson>();
    for (const file of seen.values()) {
      if (file.other) others.set(file.name, file.other);
      else byName.set(file.name, file);
    }
    if (byName.size + faults.length === 0) throw emptyWorld(this.#root);
    return {
      root: this.#root,
      hashes: new Map([...byName].map(([name, { hash }]) => [name, hash])),
      faults,
      others,
      sizeOf: (name) => byName.get(name)?.size ?? 0,
      read: (name) => this.#read(byName.get(name)?.path ?? name),
    };
  }

  #look(path: string, stamp: string | undefined): Seen | Finding {
    const before = this.#seen.get(path);
    if (stamp !== undefined && stamp === before?.stamp) return before;
    const bytes = readBytes(path, this.#maxBytes);
    const name = relative(this.#root, path);
    // A file that was named as the world is held to be one.
    const other = path === this.#root ? undefined : passedOver(path, bytes);
    if (other) return { path, name, size: 0, hash: "", stamp, other };
    if ("message" in bytes) return bytes;
    return { path, name, size: bytes.length, hash: hashOf(bytes), stamp };
  }

  #read(path: string): ReturnType<FileSet["read"]> {
    const bytes = readBytes(path, this.#maxBytes);
    if ("message" in bytes) return bytes;
    const source = decoded(path, bytes);
    return "message" in source ? source : { source: evenedOut(source), hash: hashOf(bytes) };
  }
}

function ifSettled({ text, changedAt }: Stamp): string | undefined {
  return changedAt !== undefined && Date.now() - changedAt > SETTLING_MS ? text : undefined;
}

export function scannerOf(
  root: string,
  limits: Pick<WorldFileLimits, "worldFileBytes">,
): ScanFiles {
  const folder = new WorldFolder(root, limits);
  return () => folder.scan();
}
