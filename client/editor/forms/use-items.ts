import equal from "fast-deep-equal";
import { useState } from "preact/hooks";
import type { Json } from "../../../shared/editor/values.ts";
import { formerPlaces } from "../values/row-keys.ts";

/** A list that is being edited. Its rows have ids, so that each keeps its state and the focus as it moves. */
export interface Items {
  readonly values: readonly Json[];
  /** There is one more than there are values, for the next. */
  readonly ids: readonly number[];
  set(index: number, value: Json): void;
  /** The row stays, if it is the last. */
  empty(index: number, blank: Json): void;
  remove(index: number): void;
  move(index: number, by: number): void;
}

export function useItems(values: readonly Json[], tell: (values: Json[]) => void): Items {
  const [rows] = useState({ values, ids: [] as number[], lastId: 0 });
  const { ids } = rows;
  // The builder's own changes move the ids themselves. Any other is a colleague's, or an undo.
  if (!equal(values, rows.values)) {
    const moved = formerPlaces(rows.values, values).map((at) => ids[at] ?? ++rows.lastId);
    ids.splice(0, rows.values.length, ...moved);
  }
  rows.values = values;
  const onChange = (changed: Json[]): void => {
    rows.values = changed;
    tell(changed);
  };
  while (ids.length <= values.length) ids.push(++rows.lastId);
  const set = (index: number, value: Json): void => onChange(values.toSpliced(index, 1, value));
  return {
    values,
    ids,
    set,
    empty: (index, blank) =>
      index >= values.length - 1 ? onChange(values.slice(0, index)) : set(index, blank),
    remove(index) {
      ids.splice(index, 1);
      onChange(values.toSpliced(index, 1));
    },
    move(index, by) {
      const to = index + by;
      if (Math.min(index, to) < 0 || Math.max(index, to) >= values.length) return;
      ids.splice(to, 0, ...ids.splice(index, 1));
      onChange(values.toSpliced(index, 1).toSpliced(to, 0, values[index] ?? null));
    },
  };
}
