import { join, relative } from "node:path";
import { pack, unpack } from "../features/blueprint/packing.ts";
import { type FileSet, hashOf } from "./file-set.ts";
import type { Finding } from "./finding.ts";
import { evenedOut, type Source } from "./read-sources.ts";

/** A world's files as they would be after some changes, which can be checked before any is written. New text is kept packed. */
export class DraftFiles implements FileSet {
  readonly root: string;
  readonly hashes: Map<string, string>;
  readonly faults: readonly Finding[] = [];
  /** The paths of the files that go. */
  readonly deleted: string[] = [];
  readonly #base: FileSet;
  readonly #written = new Map<string, { readonly packed: string; readonly size: number }>();

  /** It starts with those files of `base` that are `kept`, by default all. */
  constructor(base: FileSet, kept: Iterable<string> = base.hashes.keys()) {
    this.root = base.root;
    this.#base = base;
    this.hashes = new Map([...kept].map((name) => [name, base.hashes.get(name) ?? ""]));
  }

  /** The names of the files that have new text. */
  get written(): string[] {
    return [...this.#written.keys()];
  }

  keep(name: string): void {
    this.hashes.set(name, this.#base.hashes.get(name) ?? "");
  }

  write({ file, text }: Source): void {
    const name = relative(this.root, file);
    this.hashes.set(name, hashOf(text));
    this.#written.set(name, { packed: pack(text), size: Buffer.byteLength(text) });
  }

  delete(file: string): void {
    this.hashes.delete(relative(this.root, file));
    this.deleted.push(file);
  }

  /** The exact text of each file that has a new one, unpacked one at a time. */
  *sources(): Generator<Source> {
    for (const name of this.#written.keys()) yield this.#source(name);
  }

  sizeOf(name: string): number {
    return this.#written.get(name)?.size ?? this.#base.sizeOf(name);
  }

  read(name: string): ReturnType<FileSet["read"]> {
    if (!this.#written.has(name)) return this.#base.read(name);
    return { source: evenedOut(this.#source(name)), hash: this.hashes.get(name) ?? "" };
  }

  #source(name: string): Source {
    const text = unpack(this.#written.get(name)?.packed ?? "") as string;
    return { file: pathOf(this, name), text };
  }
}

/** A world that is one file has no name for it. */
export function pathOf({ root }: Pick<FileSet, "root">, name: string): string {
  return name === "" ? root : join(root, name);
}
