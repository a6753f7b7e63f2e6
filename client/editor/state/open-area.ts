import { batch, signal } from "@preact/signals";
import equal from "fast-deep-equal";
import type { Value } from "../../../shared/editor/values.ts";
import type { AreaNews, WayOut } from "../../../shared/editor/viewing.ts";
import { parseKey, referenceFrom } from "../values/keys.ts";

type Definitions = ReadonlyMap<string, Value>;

/** The area that is being edited, as it is saved. */
export class OpenArea {
  readonly key: string;
  readonly definitions = signal<Definitions>(new Map());
  /** By the key of each room. */
  readonly ways = signal<ReadonlyMap<string, readonly WayOut[]>>(new Map());
  /** The keys that were seen to change, each with what it became. */
  readonly #renames = new Map<string, string>();

  constructor(key: string) {
    this.key = key;
  }

  receive({ isWhole, definitions, ways }: AreaNews): void {
    const changes = Object.entries(definitions);
    if (!isWhole && changes.length === 0) return;
    const all = new Map(isWhole ? [] : this.definitions.peek());
    const allWays = new Map([...(isWhole ? [] : this.ways.peek()), ...Object.entries(ways)]);
    for (const [key, value] of changes) {
      if (value) all.set(key, value);
      else for (const each of [all, allWays]) each.delete(key);
    }
    this.#noteRenames(this.definitions.peek(), all);
    batch(() => {
      this.definitions.value = all;
      this.ways.value = allWays;
    });
  }

  /** The key of the definition that once had this one. One from the world files says so itself, in its `was`. */
  successorOf(key: string): string | undefined {
    const definitions = this.definitions.value;
    const { type, area, id } = parseKey(key);
    const isOld = (was: unknown): boolean => was === id || was === referenceFrom(area, id);
    const seen = this.#renames.get(key);
    if (seen && definitions.has(seen)) return seen;
    return [...definitions].find(
      ([other, { was }]) => parseKey(other).type === type && [was].flat().some(isOld),
    )?.[0];
  }

  /** A definition that goes just as its like comes has been given another key. */
  #noteRenames(old: Definitions, now: Definitions): void {
    const gone = [...old].filter(([key]) => !now.has(key));
    const come = gone.length > 0 ? [...now].filter(([key]) => !old.has(key)) : [];
    for (const [from, value] of gone) {
      const [to] = come.find((each) => equal(likenessOf(...each), likenessOf(from, value))) ?? [];
      if (!to) continue;
      for (const [first, last] of this.#renames) if (last === from) this.#renames.set(first, to);
      this.#renames.set(from, to);
    }
  }
}

/** What a new key leaves as it is. An exit may lead to its own room. */
function likenessOf(key: string, { was: _was, exits: _exits, ...rest }: Value): unknown {
  return [parseKey(key).type, rest];
}
