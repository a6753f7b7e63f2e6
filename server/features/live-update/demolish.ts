import type { Thing } from "../../engine/core/thing.ts";
import { stockOf } from "../../engine/kinds/create.ts";
import { blueprintOf, startRoom } from "../blueprint/blueprint.ts";
import { parseOrigin } from "../blueprint/origin.ts";
import { isCharacter } from "../characters/category.ts";
import { Npc } from "../characters/npc.ts";
import { playerHolding } from "../characters/player.ts";
import { Draft } from "../drafts/draft.ts";
import { isBrought } from "../drafts/draft-visits.ts";
import { Room } from "../space/room.ts";
import { Spawner } from "../spawning/spawner.ts";
import { move } from "../travel/move.ts";

export function isHeldByPlayer(thing: Thing): boolean {
  return playerHolding(thing.parent) !== undefined || isBrought(thing);
}

/** Takes away the Thing of a placement that is no longer authored, unless a player has carried it off. */
export function withdraw(thing: Thing, removed: ReadonlySet<string>): void {
  const holder = thing.parent;
  const home = parseOrigin(thing.origin)?.owner;
  const isAtHome = thing.ancestors.some(({ origin }) => parseOrigin(origin)?.owner === home);
  if (!holder || isHeldByPlayer(thing) || !(isAtHome || thing.has(Npc))) return;
  for (const inside of thing.children)
    if (removed.has(inside.origin ?? "")) withdraw(inside, removed);
  dismantle(thing, holder);
}

/** Takes away an area, room, exit or door. Whoever and whatever else is in a room lands at the start. */
export function demolish(thing: Thing): void {
  const sort = parseOrigin(thing.origin)?.sort;
  if (sort === "exit" || sort === "door") thing.destroy();
  else dismantle(thing, refugeFrom(thing));
}

/** What is in a draft stays in it, for as long as it has a room. */
function refugeFrom({ world, area }: Thing): Thing {
  const rooms = area?.has(Draft) ? area.children : [];
  return rooms.find(({ origin }) => blueprintOf(world).plan(origin ?? "")) ?? startRoom(world);
}

/** Destroys a Thing with what its kind and its spawner gave it. What others left in it goes to `refuge`. */
export function dismantle(thing: Thing, refuge: Thing): void {
  for (const { held } of stockOf(thing)) for (const item of held) dismantle(item, refuge);
  for (const id of thing.findAll(Spawner).flatMap(({ state }) => state.alive)) {
    const spawned = thing.world.things.find(id);
    if (spawned?.parent === thing) dismantle(spawned, refuge);
  }
  for (const other of thing.children) {
    // Someone who has just left a draft has taken back what they brought.
    if (!other.parents.includes(thing)) continue;
    other.tell("The place where you stood is no more.", "system");
    if (isCharacter(other) && refuge.has(Room)) move(other, refuge, { force: true });
    else other.placeIn(refuge);
  }
  thing.destroy();
}
