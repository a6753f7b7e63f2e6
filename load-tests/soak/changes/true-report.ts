import assert from "node:assert/strict";
import type { ThingRow } from "../../../server/engine/core/store.ts";
import { type Rows, rootOf } from "../simulation/invariants.ts";
import type { Ledger } from "./ledger.ts";
import { isLot, isOnShelf, isPlaced } from "./stored-rows.ts";

/** What a report says was shelved and brought back is just what the rows show. `ledger` has seen only `before`. */
export function checkReport(
  lines: readonly string[],
  before: Rows,
  after: Rows,
  ledger: Ledger,
): void {
  const wasLot = ({ id }: ThingRow): boolean => {
    const row = before.get(id);
    return row !== undefined && isLot(row);
  };
  const label = (row: ThingRow): string => {
    const { id, origin } = row;
    if (!origin || isPlaced(row)) return ledger.entries.get(id)?.name ?? id;
    return origin.endsWith("/") ? `the area "${origin.slice(0, -1)}"` : `the room "${origin}"`;
  };
  const rows = [...after.values()].filter(({ origin }) => !origin?.includes(">"));
  const shelved = rows.filter((row) => isLot(row) && !wasLot(row));
  const returned = rows.filter((row) => wasLot(row) && !isOnShelf(row, after));
  compare(lines, "Shelve", shelved.map(label));
  compare(lines, "Bring back", returned.map(label));

  const filled = new Set(
    ledger.held.flatMap((id) => after.get(id) ?? []).map((row) => rootOf(row, after)),
  );
  for (const lot of shelved.filter((row) => filled.has(row))) {
    const isTold = lines.some(
      (line) => line.startsWith(`Shelve ${label(lot)}`) && / left by /.test(line),
    );
    assert(isTold, `The report does not say that players' things are in ${label(lot)}.`);
  }
}

function compare(lines: readonly string[], verb: string, labels: readonly string[]): void {
  const said = lines
    .filter((line) => line.startsWith(`${verb} `))
    .flatMap((line) =>
      line
        .slice(verb.length + 1)
        .replace(/(, with .*|\.)$/, "")
        .split(/,? and |, /),
    )
    .flatMap((item): string[] => {
      const [, what = "", times = "1"] = /^(.*?)(?: from .*?)?(?: \(×(\d+)\))?$/.exec(item) ?? [];
      return Array(Number(times)).fill(what);
    });
  const versions = `It says: ${said.sort().join(", ")}. The rows say: ${labels.toSorted().join(", ")}.`;
  assert.deepEqual(said, labels.toSorted(), `"${verb}" is untrue in the report. ${versions}`);
}
