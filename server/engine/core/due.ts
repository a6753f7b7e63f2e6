import { byId } from "./by-id.ts";
import { isShelved } from "./shelved-units.ts";
import type { Due, StoredBehavior, ThingRow } from "./store.ts";

/**
 * The tick that a store's `listDue` lists a row under, if any. The root of a shelved unit has none, since it cannot run.
 *
 * @example
 * ```ts
 * const toColumns = (row: ThingRow) => [row.id, row.parent, dueOf(row) ?? null, JSON.stringify(row)];
 * ```
 */
export function dueOf(row: ThingRow): number | undefined {
  const due = earliestTimer(row.behaviors);
  return due === undefined || isShelved(row) ? undefined : due;
}

/** The tick of the earliest timer. A backup may hold anything, so this passes over what is malformed. */
export function earliestTimer(
  behaviors: readonly Pick<StoredBehavior, "timers">[],
): number | undefined {
  let earliest: number | undefined;
  for (const behavior of Array.isArray(behaviors) ? behaviors : []) {
    if (!behavior?.timers) continue;
    for (const tick of Object.values(behavior.timers))
      if (typeof tick === "number" && (earliest === undefined || tick < earliest)) earliest = tick;
  }
  return earliest;
}

export function soonestFirst(a: Due, b: Due): number {
  return a.due - b.due || byId(a, b);
}
