import { createHash } from "node:crypto";
import type { Finding } from "./finding.ts";
import type { OtherJson } from "./other-json.ts";
import type { Source } from "./read-sources.ts";

/** A world's files as they are at one moment. Each is known by its name within the world's folder. */
export interface FileSet {
  readonly root: string;
  /** By name, a hash of each file's bytes. */
  readonly hashes: ReadonlyMap<string, string>;
  /** What may hold part of the world, but cannot be read. */
  readonly faults: readonly Finding[];
  /** By name, the JSON files beside them that are passed over. */
  readonly others?: ReadonlyMap<string, OtherJson>;
  sizeOf(name: string): number;
  /** It may have been saved again since, so this gives the hash of what it has read. */
  read(name: string): { readonly source: Source; readonly hash: string } | Finding;
}

export function hashOf(content: string | Uint8Array): string {
  return createHash("sha256").update(content).digest("base64url").slice(0, 22);
}

/** One hash for a whole set of files. */
export function hashOfAll(hashes: ReadonlyMap<string, string>): string {
  return hashOf(
    [...hashes]
      .map((entry) => entry.join("\0"))
      .sort()
      .join("\0"),
  );
}

/** For files that are in memory. */
export function fileSetOf(
  root: string,
  sources: readonly Source[],
  faults: readonly Finding[] = [],
): FileSet {
  const byName = new Map(sources.map((source) => [source.file, source]));
  const hashes = new Map(sources.map(({ file, text }) => [file, hashOf(text)]));
  return {
    root,
    hashes,
    faults,
    sizeOf: (name) => byName.get(name)?.text.length ?? 0,
    read: (name) => ({ source: byName.get(name) as Source, hash: hashes.get(name) ?? "" }),
  };
}

/** Looks at the files as they are now. */
export type ScanFiles = () => Promise<FileSet>;
