import type { ThingRow } from "../../engine/core/store.ts";
import type { Read } from "./database.ts";
import { thingsWithContents, unitAround } from "./queries.ts";
import { wellFormedRows, wholeUnit } from "./soundness.ts";

/** Few enough that a commit which waits behind them is hardly delayed. */
export const ROWS_PER_PIECE = 120;

/** A small unit takes one statement. A large one takes several, and commits can run in between. */
export async function readUnit(read: Read, id: string): Promise<ThingRow[]> {
  const head = await read(async (db) => {
    const { rows } = await db.executeQuery(unitAround(db, id, ROWS_PER_PIECE + 1));
    return rows.length > ROWS_PER_PIECE ? rows : wholeUnit(db, id, rows);
  });
  if (head.length <= ROWS_PER_PIECE) return head;

  const root = head.find((row) => row.onDemand);
  const rows = root && (await inPieces(read, root));
  if (rows?.some((row) => row.id === id)) return wellFormedRows(rows);
  // Pieces that do not fit mean damage, or a commit in between. Only one statement can tell which.
  return read(async (db) => wholeUnit(db, id, (await db.executeQuery(unitAround(db, id))).rows));
}

/** @returns undefined if a row is not where an earlier piece said. */
async function inPieces(read: Read, root: ThingRow): Promise<ThingRow[] | undefined> {
  const ids = [root.id];
  const parents = new Map([[root.id, root.parent]]);
  const unit: ThingRow[] = [];
  while (unit.length < ids.length) {
    const wanted = ids.slice(unit.length, unit.length + ROWS_PER_PIECE);
    const { rows } = await read((db) => db.executeQuery(thingsWithContents(db, wanted)));
    if (rows.length !== wanted.length) return undefined;
    for (const { contents, ...row } of rows) {
      if (row.parent !== parents.get(row.id) || row.onDemand !== (row.id === root.id))
        return undefined;
      unit.push(row);
      for (const child of contents) {
        if (parents.has(child)) return undefined;
        parents.set(child, row.id);
        ids.push(child);
      }
    }
  }
  return unit;
}
