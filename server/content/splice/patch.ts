import type { Json } from "../../engine/core/json.ts";

/** What is to become of one value of a YAML document. `value` is how it must read afterwards. */
export type Patch =
  | { readonly action: "keep" | "write"; readonly value: Json }
  | { readonly action: "enter"; readonly value: Json; readonly entries: readonly EntryPatch[] };

/** One entry of a map or a list. A written entry that none of them comes from is removed. */
export interface EntryPatch {
  /** Its key afterwards. An item of a list has none. */
  readonly key?: string;
  /** The key or the index that it is written under. A new entry has none. */
  readonly from?: string | number;
  readonly patch: Patch;
}

export function keep(value: Json): Patch {
  return { action: "keep", value };
}

export function write(value: Json): Patch {
  return { action: "write", value };
}

export function patchOfMap(written: Json, entries: readonly EntryPatch[]): Patch {
  const isSame =
    entries.length === Object.keys(written ?? {}).length &&
    entries.every(({ key, from, patch }) => key === from && patch.action === "keep");
  if (isSame) return keep(written);
  const value = Object.fromEntries(entries.map(({ key, patch }) => [key, patch.value]));
  return { action: "enter", value, entries };
}

export function patchOfList(entries: readonly EntryPatch[]): Patch {
  return { action: "enter", value: entries.map(({ patch }) => patch.value), entries };
}
