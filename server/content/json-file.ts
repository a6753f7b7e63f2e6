import { isJsonObject, type Json } from "../engine/core/json.ts";
import { cleaned } from "../engine/schema/clean.ts";
import type { Path } from "../engine/schema/conform.ts";
import type { Spelling } from "../features/checking/typed/spelling.ts";
import { duplicateKey, type Finding, type Location } from "./finding.ts";
import { type JsonEntry, JsonFault, type JsonNode, parseJsonTree } from "./json-tree.ts";

/** A world file in JSON. It answers as a YAML file with one document does. */
export class JsonFile {
  readonly #file: string;
  readonly #text: string;
  readonly #root: JsonNode | undefined;
  readonly #fault: JsonFault | undefined;
  readonly #indexes = new WeakMap<JsonNode, Map<string, JsonEntry>>();
  #lineStarts: number[] | undefined;

  constructor(file: string, text: string) {
    this.#file = file;
    this.#text = text;
    try {
      this.#root = parseJsonTree(text);
    } catch (error) {
      if (!(error instanceof JsonFault)) throw error;
      this.#fault = error;
    }
  }

  syntaxErrors(): Finding[] {
    const fault = this.#fault;
    return fault ? [{ at: this.#at(fault.offset), message: `JSON syntax: ${fault.message}` }] : [];
  }

  /** `JSON.parse` would keep the last, and lose the other without a word. */
  duplicateKeys(): Finding[] {
    const findings: Finding[] = [];
    const nodes = this.#root ? [this.#root] : [];
    for (const { entries = [] } of nodes) {
      const seen = new Map<string | number, number>();
      for (const { name, start, value } of entries) {
        const first = seen.get(name);
        if (first === undefined) seen.set(name, start);
        else findings.push(duplicateKey(String(name), this.#at(start), this.#at(first)));
        if (value.entries) nodes.push(value);
      }
    }
    return findings;
  }

  values(): Json[] {
    return this.#root ? [JSON.parse(this.#text, evened)] : [];
  }

  /** `spellings` gets those of its numbers, as one document's. */
  valuesAsText(spellings: Spelling[][] = []): string {
    if (this.#root) spellings.push(this.#numbersIn(this.#root, []));
    return JSON.stringify(this.values());
  }

  /** Where a path leads, or as far along it as the file goes. */
  locate([_document, ...path]: Path, atKey = false): Location {
    let [node, offset] = [this.#root, this.#root?.start ?? 0];
    for (const step of path) {
      const entry = node && this.#indexOf(node).get(String(step));
      if (!entry) break;
      node = entry.value;
      offset = atKey || node.entries ? entry.start : node.start;
    }
    return this.#at(offset);
  }

  #numbersIn({ entries, start, end }: JsonNode, path: Path): Spelling[] {
    if (entries)
      return entries.flatMap(({ name, value }) => this.#numbersIn(value, [...path, name]));
    return /[\d-]/.test(this.#text.charAt(start))
      ? [{ path, text: this.#text.slice(start, end) }]
      : [];
  }

  #indexOf(node: JsonNode): Map<string, JsonEntry> {
    const index =
      this.#indexes.get(node) ?? new Map(node.entries?.map((entry) => [String(entry.name), entry]));
    this.#indexes.set(node, index);
    return index;
  }

  #at(offset: number): Location {
    this.#lineStarts ??= [0, ...Array.from(this.#text.matchAll(/\n/g), ({ index }) => index + 1)];
    const line = this.#lineStarts.findLastIndex((start) => start <= offset);
    return { file: this.#file, line: line + 1, column: offset - (this.#lineStarts[line] ?? 0) + 1 };
  }
}

/** Some writers escape every accent, so a key may be decomposed although the file's text is not. */
function evened(_key: string, value: unknown): unknown {
  if (!isJsonObject(value)) return cleaned(value);
  return Object.fromEntries(
    Object.entries(value).map(([key, item]) => [key.normalize("NFC"), item]),
  );
}
