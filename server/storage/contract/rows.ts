import assert from "node:assert/strict";
import type { Changes, ThingRow } from "../../engine/core/store.ts";

/** Text that breaks a store which quotes or escapes it wrongly. */
export const AWKWARD = `'"\\ $1 %_ \n\t\u001b é 🐉 \\u0000`;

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

export function idsOf(rows: readonly ThingRow[]): string[] {
  return rows.map((row) => row.id).sort();
}

/** By value, since some drivers make their rows with a prototype of their own, or with none. */
export function same(actual: unknown, expected: unknown, message?: string): void {
  const [found, wanted] = [structuredClone(actual), structuredClone(expected)];
  if (message) assert.deepEqual(found, wanted, message);
  else assert.deepEqual(found, wanted);
}
