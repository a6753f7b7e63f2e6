import equal from "fast-deep-equal";
import {
  isMap as isMapNode,
  isScalar,
  isSeq,
  type Pair,
  type ParsedNode,
  type YAMLMap,
  type YAMLSeq,
} from "yaml";
import type { Json, Value } from "../../../../shared/editor/values.ts";
import { isMap, valueAt } from "../../values/paths.ts";
import { pairUp } from "./pairing.ts";
import { parse } from "./read-yaml.ts";
import { type Splice, spliceOf } from "./splices.ts";
import { writeYaml } from "./write-yaml.ts";

/** Makes a text that says `old` say `now`, and rewrites only the entries that differ. An alias can defeat it, so read the result. */
export function patchYaml(text: string, old: Value, now: Value): Splice[] {
  return (
    new Patcher(text).patch(parse(text).contents, old, now) ?? [spliceOf(text, writeYaml(now))]
  );
}

/** An entry of a map or a list, from its key or dash to the end of its last line. */
interface Entry {
  readonly from: number;
  readonly to: number;
  readonly value: unknown;
}

class Patcher {
  readonly #text: string;

  constructor(text: string) {
    this.#text = text;
  }

  /** Gives nothing if the node has to be written afresh. */
  patch(node: unknown, old: Json | undefined, now: Json): Splice[] | undefined {
    if (equal(old, now)) return [];
    if (Object(node).flow || Object.keys(Object(now)).length === 0) return undefined;
    if (isMapNode(node) && isMap(old) && isMap(now)) return this.#patchMap(node, old, now);
    if (isSeq(node) && Array.isArray(old) && Array.isArray(now))
      return this.#patchList(node, old, now);
    return undefined;
  }

  #patchMap({ items }: YAMLMap, old: Value, now: Value): Splice[] | undefined {
    const pairs = items as Pair<ParsedNode, ParsedNode | null>[];
    const fields = pairs.map(({ key }) => (isScalar(key) ? key.source : ""));
    const entries = pairs.map(({ key, value }) => this.#entry(key.range[0], value ?? key));
    const splices: Splice[] = [];
    for (const [index, entry] of entries.entries()) {
      const field = fields[index] ?? "";
      const [was, is] = [valueAt(old, [field]), valueAt(now, [field])];
      if (is !== undefined) splices.push(...this.#change(entry, was, is, { [field]: is }));
      else if (was !== undefined) splices.push(this.#remove(entry));
    }
    const added = Object.entries(now).filter(
      ([field, value]) => !fields.includes(field) && !equal(value, valueAt(old, [field])),
    );
    const last = entries.at(-1);
    if (last && added.length > 0) splices.push(this.#append(last, Object.fromEntries(added)));
    return splices;
  }

  #patchList({ items }: YAMLSeq, old: readonly Json[], now: readonly Json[]): Splice[] | undefined {
    if (items.length !== old.length) return undefined;
    const entries = (items as ParsedNode[]).map((item) =>
      this.#entry(this.#text.lastIndexOf("-", item.range[0] - 1), item),
    );
    // What keeps its place may have changed beyond knowing, as a placement does that is given its serial.
    const pairs = now.length === old.length ? [...old.keys()] : pairUp(now, old);
    const splices: Splice[] = [];
    let next = 0;
    for (const [index, entry] of entries.entries()) {
      const place = pairs.indexOf(index, next);
      if (place < 0) {
        splices.push(this.#remove(entry));
        continue;
      }
      if (place > next) {
        const insert = `${this.#written(entry, now.slice(next, place))}\n${this.#indent(entry)}`;
        splices.push({ from: entry.from, to: entry.from, insert });
      }
      const item = now[place] ?? null;
      splices.push(...this.#change(entry, old[index], item, [item]));
      next = place + 1;
    }
    const last = entries.at(-1);
    if (last && next < now.length) splices.push(this.#append(last, now.slice(next)));
    return splices;
  }

  #change(entry: Entry, old: Json | undefined, now: Json, whole: Json): Splice[] {
    const { from, to, value } = entry;
    return (
      this.patch(value, old, now) ?? [spliceOf(this.#text, this.#written(entry, whole), from, to)]
    );
  }

  /** Its line goes too, unless it shares that with a dash or starts the text. */
  #remove({ from, to }: Entry): Splice {
    const lineBreak = this.#text.slice(0, from).search(/\n *$/);
    return { from: lineBreak < 0 ? from : lineBreak, to, insert: "" };
  }

  #append(last: Entry, more: Json): Splice {
    return {
      from: last.to,
      to: last.to,
      insert: `\n${this.#indent(last)}${this.#written(last, more)}`,
    };
  }

  #entry(from: number, value: ParsedNode): Entry {
    const end = this.#text.slice(0, value.range[1]).trimEnd().length;
    const lineEnd = this.#text.indexOf("\n", end);
    return { from, to: lineEnd < 0 ? this.#text.length : lineEnd, value };
  }

  #written(entry: Entry, value: Json): string {
    return writeYaml(value)
      .replace(/\n$/, "")
      .replace(/\n(?=.)/g, `\n${this.#indent(entry)}`);
  }

  #indent({ from }: Entry): string {
    return " ".repeat(from - (this.#text.slice(0, from).lastIndexOf("\n") + 1));
  }
}
