import { batch, signal } from "@preact/signals";
import type { Value } from "../../../shared/editor/values.ts";
import type { AreaNews, WayOut } from "../../../shared/editor/viewing.ts";

/** The area that is being edited, as it is saved. */
export class OpenArea {
  readonly key: string;
  readonly definitions = signal<ReadonlyMap<string, Value>>(new Map());
  /** By the key of each room. */
  readonly ways = signal<ReadonlyMap<string, readonly WayOut[]>>(new Map());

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
    batch(() => {
      this.definitions.value = all;
      this.ways.value = allWays;
    });
  }
}
