import type { StoredBehavior } from "../../engine/core/store.ts";
import type { Thing } from "../../engine/core/thing.ts";
import { Altered, Unshelved } from "../../engine/core/thing-events.ts";
import type { World } from "../../engine/core/world.ts";
import { setRecord } from "../../features/blueprint/layers.ts";
import { parseOrigin } from "../../features/blueprint/origin.ts";
import { planOf } from "../../features/blueprint/placed-things.ts";
import type { StoredThing } from "../../features/blueprint/stored-thing.ts";
import { idOfCharacter } from "../../features/characters/find-player.ts";
import {
  lastHolderIn,
  lastHolderOf,
  SOME_PLAYER,
  setLastHolder,
} from "../../features/characters/last-holder.ts";
import { CharacterNames, foldName } from "../../features/characters/names.ts";
import { Npc } from "../../features/characters/npc.ts";
import { playerHolding } from "../../features/characters/player.ts";
import { isKeptFromDrafts } from "../../features/drafts/rewind-state.ts";
import { Offer } from "../../features/items/offer.ts";
import { Vacancies } from "../../features/live-update/vacancies.ts";
import { noteWhereabouts } from "../../features/placements/whereabouts.ts";
import { recount } from "../../features/spawning/tally.ts";
import { isHeap, keepBalances } from "./balances.ts";
import { loadNowhere } from "./old-rows.ts";
import { withTimers } from "./put-state.ts";

/** Makes a Thing again under its own id, with no `created` hook, and enters it in the books that its end took it out of. */
export function remake(old: StoredThing, home: Thing, ticksAgo: number): Thing {
  const { world } = home;
  // Neither an offer nor a creature's fight is taken up again.
  const isOver = ({ name }: StoredBehavior): boolean =>
    name === Offer.name ||
    world.rules.behaviors.get(name)?.options.keptFromRestores ||
    (old.has(Npc) && isKeptFromDrafts(world.rules.behaviors.get(name)));
  const behaviors = old.row.behaviors
    .filter((entry) => !isOver(entry))
    .map((entry) => withTimers(entry, [], ticksAgo));
  const thing = loadNowhere(world, { ...old.row, behaviors });
  const plan = planOf(thing);
  if (plan) world.things.setOrigin(thing, plan.origin);
  const holder = lastHolderOf(thing);
  // They may have been renamed or erased since.
  if (holder !== undefined && !idOfCharacter(world, holder)) setLastHolder(thing, SOME_PLAYER);
  recount(thing);
  // Spawners, indexes and the like already know what to do for a Thing that has been out of the world.
  thing.publish(Unshelved, { thing, root: thing });
  if (isHeap(thing)) layDown(thing, home);
  else thing.placeIn(home);
  // A creature leaves its purse to whoever kills it.
  keepBalances(thing);

  const serial = parseOrigin(thing.origin)?.serial;
  if (serial !== undefined && thing.has(Npc)) setRecord(world, Vacancies, serial, undefined);
  if (!playerHolding(home)?.parent) noteWhereabouts(thing);
  return thing;
}

/** Loads together what `remake` looks up, so that the turn does not run again for each name. */
export function prepareToRemake(world: World, olds: readonly StoredThing[]): void {
  const names = new Set(olds.flatMap(({ row }) => lastHolderIn(row) ?? []));
  world.records(CharacterNames).needAll([...names].map(foldName));
}

/** With no move, or the trail would take what a purse loses in the same turn for a payment to the heap. */
function layDown(heap: Thing, home: Thing): void {
  heap.node.setParent(heap.world.journal, home.node);
  heap.world.things.trackUnit(heap);
  heap.markChanged();
  heap.publish(Altered, { thing: heap });
}
