import type { Listen } from "../../engine/core/events.ts";
import { viewsDiffer } from "../../engine/core/perception.ts";
import { defineService } from "../../engine/core/service.ts";
import type { Thing } from "../../engine/core/thing.ts";
import { Moved, Touched } from "../../engine/core/thing-events.ts";
import type { Stat } from "../../engine/stats/stat.ts";
import { statOf } from "../../engine/stats/stat-value.ts";

const Kept = defineService(
  () => new WeakMap<Thing, { readonly tick: number; readonly values: Map<Stat, number> }>(),
);

/**
 * As `statOf`, for a `perception`, which asks it of a whole crowd at each move. The value is kept
 * for the tick, unless the viewer or something that they hold changes or moves.
 *
 * @example
 * ```ts
 * const keenness = defineStat({ name: "keenness", summary: "It helps you to see ghosts." });
 * const seesGhosts = (viewer: Thing) => keptStatOf(viewer, keenness) > 3;
 * ```
 */
export function keptStatOf(viewer: Thing, stat: Stat): number {
  // Only a game with perception hears of every change.
  if (!viewsDiffer(viewer)) return statOf(viewer, stat);
  const { world } = viewer;
  const last = world.use(Kept).get(viewer);
  const values = last?.tick === world.tick ? last.values : new Map<Stat, number>();
  const known = values.get(stat);
  if (known !== undefined) return known;
  const value = statOf(viewer, stat);
  world.use(Kept).set(viewer, { tick: world.tick, values: values.set(stat, value) });
  if (world.journal.turn) world.journal.onRollback(() => forget(viewer));
  return value;
}

export function forgetKeptStats(on: Listen): void {
  on(Touched, ({ thing }) => {
    forget(thing);
    forget(thing.parent);
  });
  on(Moved, ({ to }) => forget(to));
}

function forget(thing: Thing | undefined): void {
  thing?.world.use(Kept).delete(thing);
}
