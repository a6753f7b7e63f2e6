import equal from "fast-deep-equal";
import type { Json } from "../../../shared/editor/values.ts";
import { isMap } from "./paths.ts";

/** Gives a list's items keys that follow them through edits, moves and saves, so that a card stays open and keeps the focus. */
export class RowKeys {
  #list: readonly Json[] = [];
  #keys: readonly number[] = [];
  #count = 0;

  of(list: readonly Json[]): readonly number[] {
    const keys = formerPlaces(this.#list, list).map((at) => this.#keys[at] ?? this.#count++);
    [this.#list, this.#keys] = [list, keys];
    return keys;
  }
}

/** For each item of a list, where it stood in an earlier one, or -1. A colleague's save brings copies, and may have moved them. */
export function formerPlaces(before: readonly Json[], list: readonly Json[]): number[] {
  const [olds, marks] = [before.map(markOf), list.map(markOf)];
  const free = new Set(olds.keys());
  const places = list.map(() => -1);
  const match = (find: (mark: Json, index: number) => number | undefined): void => {
    for (const [index, mark] of marks.entries()) {
      const at = places[index] === -1 ? find(mark, index) : undefined;
      if (at !== undefined && free.delete(at)) places[index] = at;
    }
  };
  match((mark, index) => (olds[index] === mark ? index : undefined));
  match((mark) => [...free].find((at) => olds[at] === mark));
  match((mark, index) => (equal(olds[index], mark) ? index : undefined));
  match((mark) => [...free].find((at) => equal(olds[at], mark)));
  // What has changed is still the row that followed the one before it.
  match((_, index) =>
    index > 0 && places[index - 1] === -1 ? undefined : (places[index - 1] ?? -1) + 1,
  );
  return places;
}

function markOf(item: Json): Json {
  return (isMap(item) && item.serial) || item;
}
