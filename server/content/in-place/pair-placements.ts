import { MAX_THINGS } from "../../engine/kinds/bulk.ts";
import { type Placement, type PlacementSpec, placementOf } from "../../engine/kinds/specs.ts";
import { meaningOfRoom } from "./meaning.ts";
import { fingerprint, type Likeness, pairItems } from "./pair-items.ts";

/** One item of a room's `contents`, or of a placement's, as it is to be. */
export interface PairedPlacement {
  /** The index of the written item that it comes from. */
  readonly from: number | undefined;
  readonly placement: PlacementSpec;
}

/** One of the Things that an item places. */
interface Unit {
  readonly item: number;
  readonly placement: Placement;
  readonly print: string;
}

interface Run {
  from: number | undefined;
  readonly unit: Unit;
  count: number;
}

const LIKENESSES: readonly Likeness<Unit>[] = [
  ({ print }) => print,
  ({ placement: { kind, name } }) => JSON.stringify([kind, name]),
  ({ placement: { kind } }) => kind,
];

/** Pairs Things and not items, since the same Things can be counted or listed in many ways. */
export function pairPlacements(
  written: readonly PlacementSpec[],
  wanted: readonly PlacementSpec[],
): PairedPlacement[] {
  const [before, after] = [unitsOf(written), unitsOf(wanted)];
  const counts = written.map((item) => placementOf(item).count);
  const origins = pairItems(before, after, LIKENESSES);

  const runs: Run[] = [];
  for (const [index, unit] of after.entries()) {
    const from = before[origins[index] ?? -1]?.item;
    const run = runs.at(-1);
    // A further Thing raises a count that is written, and leaves a plain item as it is.
    const joins = run && (run.from === from || (from === undefined && counts[run.from ?? -1]));
    if (joins && run.unit.print === unit.print && run.count < MAX_THINGS) run.count += 1;
    else runs.push({ from, unit, count: 1 });
  }

  // Of the runs that one item has split into, the first unchanged one keeps its text.
  const prints = new Map(before.map(({ item, print }) => [item, print]));
  const heirs = new Map<number | undefined, Run>();
  const unchanged = runs.filter(({ from, unit }) => prints.get(from ?? -1) === unit.print);
  for (const run of [...unchanged, ...runs]) if (!heirs.has(run.from)) heirs.set(run.from, run);

  return runs.map((run) => {
    const { placement } = run.unit;
    const from = heirs.get(run.from) === run ? run.from : undefined;
    if (run.count > 1 || counts[from ?? -1] === 1)
      return { from, placement: { ...placement, count: run.count } };
    return { from, placement: Object.keys(placement).length > 1 ? placement : placement.kind };
  });
}

function unitsOf(contents: readonly PlacementSpec[]): Unit[] {
  return contents.flatMap((spec, item): Unit[] => {
    const { count = 1, ...one } = placementOf(spec);
    const [meaning = one] = (meaningOfRoom({ contents: [one] }).contents ?? []) as PlacementSpec[];
    const placement = placementOf(meaning);
    return Array(count).fill({ item, placement, print: fingerprint(placement) });
  });
}
