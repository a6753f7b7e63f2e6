import {
  type Document,
  isAlias,
  isCollection,
  isMap,
  type Node,
  type ParsedNode,
  visit,
} from "yaml";
import type { Json } from "../../engine/core/json.ts";
import { blockSplices } from "./block-splices.ts";
import { flowSplices } from "./flow-splices.ts";
import type { Habits } from "./habits.ts";
import { columnOf } from "./lines.ts";
import { type BlockPlace, flowValue, keyText } from "./new-text.ts";
import type { EntryPatch, Patch } from "./patch.ts";
import { type Rearrangement, rearrange } from "./rearrangement.ts";
import type { Splice } from "./splices.ts";
import { blockValueSplices, flowValueSplices } from "./value-splices.ts";
import { type Collection, entriesOf, type WrittenEntry } from "./written-entries.ts";

/** A section and a definition, which are the two levels of maps below a document's own. */
const FRAMES = 2;

/** Works out the splices that carry out a patch on one document. */
export class DocumentSplicer {
  readonly #text: string;
  readonly #document: Document.Parsed;
  readonly #habits: Habits;
  readonly #splices: Splice[] = [];
  /** Collections with a change somewhere inside. */
  readonly #entered = new Set<unknown>();
  /** Nodes whose text goes. */
  readonly #dropped = new Set<unknown>();

  constructor(text: string, document: Document.Parsed, habits: Habits) {
    this.#text = text;
    this.#document = document;
    this.#habits = habits;
  }

  splicesFor(patch: Patch): Splice[] {
    if (this.#enter(this.#document.contents, patch, 0)) this.#writeOutAliases();
    return this.#splices;
  }

  /** @returns false if the node has to be written anew instead. */
  #enter(node: ParsedNode | null, patch: Patch, depth: number): boolean {
    // A lone pair in a list, as in `[a: 1]`, is a map with no brackets and no token.
    if (patch.action !== "enter" || !isCollection(node) || !node.srcToken) return false;
    const written = entriesOf(this.#text, node);
    const change = rearrange(written, patch.entries, this.#mergedKeys(node, written));
    if (change.kept.size === 0 && (node.flow || change.added.size === 0)) return false;

    this.#entered.add(node);
    for (const entry of written) {
      const entryPatch = change.kept.get(entry);
      if (entryPatch) this.#change(node, entry, entryPatch, depth);
      else if (!change.kept.has(entry)) this.#dropped.add(entry.key).add(entry.value);
    }
    for (const splice of this.#addAndRemove(node, change, depth)) this.#splices.push(splice);
    return true;
  }

  #addAndRemove(node: Collection, change: Rearrangement, depth: number): Splice[] {
    if (node.flow) return flowSplices(this.#text, change, this.#habits);
    const place = this.#placeAt(change.written[0]?.start ?? 0, depth);
    return blockSplices(this.#text, change, place, depth === 0);
  }

  #change(
    parent: Collection,
    entry: WrittenEntry,
    { key, patch }: EntryPatch,
    depth: number,
  ): void {
    if (entry.key && key !== undefined && key !== entry.name)
      this.#replace(entry.key, keyText(key, entry.key));
    if (patch.action === "keep" || this.#enter(entry.value, patch, depth + 1)) return;

    this.#dropped.add(entry.value);
    const value = { key, value: patch.value, replaced: entry.value };
    const splices = parent.flow
      ? flowValueSplices(this.#text, entry, value, this.#habits)
      : blockValueSplices(this.#text, entry, value, this.#placeAt(entry.start, depth));
    this.#splices.push(...splices);
  }

  #placeAt(start: number, depth: number): BlockPlace {
    return { habits: this.#habits, column: columnOf(this.#text, start), frames: FRAMES - depth };
  }

  #mergedKeys(node: Collection, written: readonly WrittenEntry[]): string[] {
    if (!isMap(node)) return [];
    return written
      .filter(({ name }) => name === undefined)
      .flatMap(({ value }) => value?.toJS(this.#document))
      .flatMap((merged) => Object.keys(merged ?? {}));
  }

  /** An alias whose anchor changes or goes must go on meaning what it did. */
  #writeOutAliases(): void {
    const anchors = new Map<string, { readonly node: Node; readonly isSpoilt: boolean }>();
    visit(this.#document, {
      Node: (_place, node, path) => {
        if (!isAlias(node) && !node.anchor) return;
        const isGone = [...path, node].some((each) => this.#dropped.has(each));
        if (!isAlias(node)) {
          anchors.set(String(node.anchor), { node, isSpoilt: isGone || this.#entered.has(node) });
          return;
        }
        const anchor = anchors.get(node.source);
        if (isGone || !anchor?.isSpoilt) return;
        const value: Json = anchor.node.toJS(this.#document);
        this.#replace(node, flowValue({ value, replaced: anchor.node }, this.#habits));
      },
    });
  }

  #replace(node: Node, text: string): void {
    const [start = 0, end = 0] = node.range ?? [];
    this.#dropped.add(node);
    this.#splices.push({ start, end, text });
  }
}
