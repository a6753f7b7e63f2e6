import type { ThingRow } from "../../../server/engine/core/store.ts";
import { Custody, type Values } from "../../../server/engine/core/template.ts";
import { type Rows, rootOf } from "../simulation/invariants.ts";

/** Is it the root of a lot? */
export function isLot({ own }: ThingRow): boolean {
  return (own as Values)[Custody.name]?.shelved === true;
}

export function isOnShelf(row: ThingRow, rows: Rows): boolean {
  return isLot(rootOf(row, rows));
}

export function isCharacter({ behaviors }: ThingRow): boolean {
  return behaviors.some(({ name }) => name === "player");
}

/** What it is in, from the nearest. */
export function holdersOf(row: ThingRow, rows: Rows): ThingRow[] {
  const holder = rows.get(row.parent ?? "");
  return holder ? [holder, ...holdersOf(holder, rows)] : [];
}

export function isPlaced({ origin }: ThingRow): boolean {
  return origin?.includes("#") === true;
}

export function isRoom(row: ThingRow | undefined): boolean {
  return /^[^#>]+[^#>/]$/.test(row?.origin ?? "");
}
