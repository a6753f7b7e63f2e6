import QuickLRU from "quick-lru";
import type { Problem, Spot } from "../engine/compiler/definitions.ts";
import { areaOfDefinition, NO_AREA, parseKey } from "../engine/compiler/definitions.ts";
import { groupBy } from "../engine/core/group-by.ts";
import type { Rules } from "../engine/modules/rules.ts";
import { pack, unpack } from "../features/blueprint/packing.ts";
import type { Read } from "../features/checking/typed/spelling.ts";
import { DeclaredAttributes } from "./declared-attributes.ts";
import { byCodeUnit } from "./export-tidy.ts";
import type { FileSet } from "./file-set.ts";
import type { Finding, Location } from "./finding.ts";
import { formatLocation, IN_CODE, startOf } from "./finding.ts";
import { parseSources } from "./parse-files.ts";
import type { ParsedFile } from "./parse-source.ts";
import { parseSource, syntaxOf } from "./parse-source.ts";
import type { Source } from "./read-sources.ts";
import type { Locator } from "./world-files.ts";
import { areaOfDocument, WorldFiles } from "./world-files.ts";

/** What one file has of one area. */
interface Share {
  readonly name: string;
  /** Each document, with its place in the file. */
  readonly packed: string;
}

/** Those files of a set that have been parsed. They are kept packed, by area, so a large world takes little memory. */
export class ParsedWorld {
  readonly files: FileSet;
  /** Of the files that could not be read, or parsed. */
  readonly syntax: Finding[];
  readonly duplicates: Finding[] = [];
  /** By name, the hash of each file as it was read. */
  readonly hashes = new Map<string, string>();
  readonly attributes: DeclaredAttributes;
  readonly #rules: Rules;
  readonly #shares = new Map<string, Share[]>();
  readonly #gathered = new QuickLRU<string, WorldFiles>({ maxSize: 2 });
  /** A syntax tree is many times the size of its text. It is made again if a problem needs it. */
  readonly #trees = new QuickLRU<string, Locator>({ maxSize: 2 });

  constructor(rules: Rules, files: FileSet) {
    this.#rules = rules;
    this.files = files;
    this.attributes = new DeclaredAttributes(rules.definitions);
    this.syntax = [...files.faults];
  }

  /** In the order of the files. */
  get areas(): string[] {
    return [...this.#shares.keys()].filter((area) => area !== NO_AREA);
  }

  /** The names of the parsed files that have part of an area. */
  filesOf(area: string): string[] {
    return (this.#shares.get(area) ?? []).map(({ name }) => name);
  }

  /** Parses those of some files that have not been yet, on all cores if they are many. */
  async parse(
    names: Iterable<string>,
    onParsed?: (bytes: number, total: number) => void,
  ): Promise<void> {
    const wanted = this.#unparsed(names);
    const total = wanted.reduce((sum, name) => sum + this.files.sizeOf(name), 0);
    const read: string[] = [];
    let bytes = 0;
    for await (const parsed of parseSources(this.#read(wanted, read), total)) {
      const name = read.shift() ?? "";
      this.#add(name, parsed);
      bytes += this.files.sizeOf(name);
      onParsed?.(bytes, total);
    }
  }

  parseNow(names: Iterable<string>): void {
    const read: string[] = [];
    for (const source of this.#read(this.#unparsed(names), read))
      this.#add(read.shift() ?? "", parseSource(source));
  }

  /** An area's definitions, with the faults in how its documents are laid out. */
  gather(area: string): WorldFiles {
    const known = this.#gathered.get(area);
    if (known) return known;
    const gathered = new WorldFiles(this.#rules, this.attributes.typeOf);
    for (const { name, packed } of this.#shares.get(area) ?? []) {
      const file: Locator = { locate: (path, atKey) => this.#treeOf(name).locate(path, atKey) };
      for (const [index, document] of unpack(packed) as unknown as [number, Read][])
        gathered.addDocument(file, index, document);
    }
    this.#gathered.set(area, gathered);
    return gathered;
  }

  /** Gives a problem its place in the files. */
  pin({ message, isWarning, other, ...spot }: Problem): Finding {
    const { type, id, area } = parseKey(spot.definition);
    if (area === undefined && spot.definition !== "") {
      const field = spot.path.length > 0 ? `, at ${spot.path.join(".")}` : "";
      return { at: IN_CODE, isWarning, message: `In the ${type} "${id}"${field}: ${message}` };
    }
    return {
      at: this.#locate(spot),
      isWarning,
      message: other
        ? `${message} The other is at ${formatLocation(this.#locate(other))}.`
        : message,
    };
  }

  #locate(spot: Spot): Location {
    if (spot.definition === "") return startOf(this.files.root);
    return this.gather(areaOfDefinition(spot.definition)).locate(spot);
  }

  #unparsed(names: Iterable<string>): string[] {
    return [...new Set(names)].filter(
      (name) => this.files.hashes.has(name) && !this.hashes.has(name),
    );
  }

  /** `read` gets the name of each source. */
  *#read(names: readonly string[], read: string[]): Generator<Source> {
    for (const name of names) {
      const found = this.files.read(name);
      this.hashes.set(name, "hash" in found ? found.hash : "");
      if ("message" in found) {
        this.syntax.push(found);
        continue;
      }
      read.push(name);
      yield found.source;
    }
  }

  #add(name: string, { documents, spellings, syntax, duplicates }: ParsedFile): void {
    const read = documents.map((value, index) => ({ value, spellings: spellings[index] ?? [] }));
    for (const document of documents)
      if (this.attributes.learnFrom(document)) this.#gathered.clear();
    for (const finding of syntax) this.syntax.push(finding);
    for (const finding of duplicates) this.duplicates.push(finding);
    for (const [area, own] of groupBy(read.entries(), ([, each]) => areaOfDocument(each))) {
      const shares = [...(this.#shares.get(area) ?? []), { name, packed: pack(own) }];
      this.#shares.set(
        area,
        shares.sort((a, b) => byCodeUnit(a.name, b.name)),
      );
      this.#gathered.delete(area);
    }
  }

  #treeOf(name: string): Locator {
    const known = this.#trees.get(name);
    if (known) return known;
    const found = this.files.read(name);
    const tree = "message" in found ? { locate: () => found.at } : syntaxOf(found.source);
    this.#trees.set(name, tree);
    return tree;
  }
}
