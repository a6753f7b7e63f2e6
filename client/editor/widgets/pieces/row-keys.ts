import type { Json } from "../../../../shared/editor/values.ts";
import { isMap } from "../../values/paths.ts";

/** Gives a list's items keys that follow them through edits, moves and saves, so that a card stays open and keeps the focus. */
export class RowKeys {
  #rows: readonly { readonly mark: Json; readonly key: number }[] = [];
  #count = 0;

  of(list: readonly Json[]): number[] {
    const byMark = new Map<Json, number[]>();
    for (const { mark, key } of this.#rows) byMark.set(mark, [...(byMark.get(mark) ?? []), key]);
    const known = list.map((item) => byMark.get(markOf(item))?.shift());
    const taken = new Set(known);
    this.#rows = list.map((item, index) => {
      // What has changed where it stands is still the same row.
      const old = this.#rows[index]?.key;
      const key = known[index] ?? (old === undefined || taken.has(old) ? this.#count++ : old);
      return { mark: markOf(item), key };
    });
    return this.#rows.map(({ key }) => key);
  }
}

function markOf(item: Json): Json {
  return (isMap(item) && item.serial) || item;
}
