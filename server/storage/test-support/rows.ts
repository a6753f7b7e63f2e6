import type { Changes, ThingRow } from "../../engine/core/store.ts";

export function thing(id: string, parent: string | null, fields: Partial<ThingRow> = {}): ThingRow {
  return {
    id,
    parent,
    position: 0,
    kind: "item",
    origin: null,
    onDemand: false,
    own: {},
    behaviors: [],
    ...fields,
  };
}

export function changes(some: Partial<Changes>): Changes {
  return { things: [], destroyedThings: [], records: [], deletedRecords: [], ...some };
}

/** A commit of one record, which `readRecord("test", "note")` reads back. */
export function note(value: string | number): Changes {
  return changes({ records: [{ collection: "test", key: "note", value }] });
}

export function idsOf(rows: readonly ThingRow[]) {
  return rows.map((row) => row.id).sort();
}
