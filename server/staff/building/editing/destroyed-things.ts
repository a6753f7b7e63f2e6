import { withDescendants } from "../../../engine/core/events.ts";
import { refuse } from "../../../engine/core/refusal.ts";
import type { ThingRow } from "../../../engine/core/store.ts";
import type { Thing } from "../../../engine/core/thing.ts";
import { rowOf } from "../../../engine/core/thing-row.ts";
import { capitalized, definite } from "../../../engine/text/english.ts";
import { blueprintOf } from "../../../features/blueprint/blueprint.ts";
import { dismantle } from "../../../features/live-update/demolish.ts";
import { draftOf, endsWithDraft } from "../../../features/space/draft-marks.ts";
import { Spawned, Spawner } from "../../../features/spawning/spawner.ts";
import { recount } from "../../../features/spawning/tally.ts";

/** The rows of a destroyed Thing that had no placement, and then of what was destroyed with it. */
export type DestroyedRows = readonly ThingRow[];

export function destroyKeeping(thing: Thing): DestroyedRows {
  const all = withDescendants([thing]).map((each) => ({ each, row: rowOf(each) }));
  if (thing.parent) dismantle(thing, thing.parent);
  return all.filter(({ each }) => !each.exists).map(({ row }) => row);
}

/** Brings it back as it was, with the same id. */
export function revive(destroyed: DestroyedRows, parent: Thing): Thing {
  const { world } = parent;
  // Whoever leaves a draft gets back what they brought, even if it was destroyed there.
  const isBack =
    world.things.need(destroyed[0]?.id ?? "") || destroyed.some(({ id }) => world.things.find(id));
  if (isBack) refuse("That has come back already.");
  const rows = destroyed.map((row, index) => (index === 0 ? { ...row, parent: null } : row));
  world.things.load(rows, (row) => blueprintOf(world).templateOf(row));
  const [thing, ...inside] = rows.flatMap(({ id }) => world.things.find(id) ?? []);
  if (!thing) throw new Error("There is nothing to revive.");
  thing.placeIn(parent);
  if (!draftOf(thing) && [thing, ...inside].some(endsWithDraft))
    refuse("That was made by play in a draft, and ended when the area was opened.");
  for (const each of inside) each.markChanged();
  for (const each of [thing, ...inside]) recount(each);
  rejoinSpawner(thing);
  return thing;
}

function rejoinSpawner(thing: Thing): void {
  const by = thing.find(Spawned)?.state.by;
  const spawner = by === undefined ? undefined : thing.world.things.need(by)?.find(Spawner);
  if (!spawner) return;
  const { alive, max } = spawner.state;
  if (alive.length >= max)
    refuse(`${capitalized(definite(thing.name))} has already been replaced by its spawner.`);
  spawner.update({ alive: [...alive, thing.id] });
}
