import { NIL } from "uuid";
import { Chains } from "../../engine/chains/binding.ts";
import { identityOf } from "../../engine/core/origin-identity.ts";
import { readOverridden } from "../../engine/core/overrides.ts";
import type { Values } from "../../engine/core/template.ts";
import { Adding, Moved, Removing } from "../../engine/core/thing-events.ts";
import type { World } from "../../engine/core/world.ts";
import type { Blueprint } from "../../features/blueprint/blueprint.ts";
import { isPlacement, parseOrigin } from "../../features/blueprint/origin.ts";
import type { StoredThing } from "../../features/blueprint/stored-thing.ts";
import { Npc } from "../../features/characters/npc.ts";
import { Player } from "../../features/characters/player.ts";
import { isOwnRow } from "../../features/instances/own-things.ts";
import { Container } from "../../features/items/container.ts";
import { Equipped } from "../../features/items/equipment.ts";
import { Lockable } from "../../features/items/lockable.ts";
import { isStoredInParent } from "../../features/items/storage.ts";
import { Exit } from "../../features/space/exit.ts";
import { Area, Room } from "../../features/space/room.ts";
import { isOnShelf, type Nesting } from "./nesting.ts";

const TRANSFERS = [Adding, Removing, Moved];
/** These hear of what comes and goes, but give nobody a way to get at it. */
const ONLOOKERS: readonly string[] = [Lockable.name, Equipped.name];

/** Finds an item that lies where no command can get at it. */
export function reachFault(
  world: World,
  blueprint: Blueprint,
  nesting: Nesting,
): string | undefined {
  const [thing, holder] = nesting;
  if (!holder || holder.has(Room) || !isItem(thing)) return undefined;
  if (!isRooted(nesting) || isOnShelf(nesting) || isAuthoredIn(blueprint, thing, holder))
    return undefined;
  if (holder.row.id === NIL) return "is out of reach: it lies in the universe, and in no room.";
  if (holder.has(Area)) return "is out of reach: it lies in an area, and in no room.";
  if (holder.has(Exit))
    return isDoor(thing) ? undefined : "is out of reach: it lies in an exit, and is no door.";
  if (isOpenTo(thing, holder) || keeps(world, holder, thing)) return undefined;
  return `is out of reach: it lies in the ${holder.row.kind} ${holder.row.id}, which is no container.`;
}

function isItem(thing: StoredThing): boolean {
  return ![Area, Room, Exit, Player, Npc].some((type) => thing.has(type));
}

/** In an orphan or a cycle it is the holder that is at fault. */
function isRooted(nesting: Nesting): boolean {
  const root = nesting.at(-1)?.row;
  return root?.parent === null && (root.onDemand || root.id === NIL);
}

function isDoor({ row, template }: StoredThing): boolean {
  return template.lineage.has("door") || parseOrigin(row.origin ?? undefined)?.sort === "door";
}

function isOpenTo({ row }: StoredThing, holder: StoredThing): boolean {
  const isStandIn = holder.template.lineage.size === 0;
  return (
    isStandIn || isStoredInParent(row) || [Container, Player, Npc].some((type) => holder.has(type))
  );
}

function isAuthoredIn(blueprint: Blueprint, { row }: StoredThing, holder: StoredThing): boolean {
  if (isOwnRow(row)) return true;
  if (row.origin === null) return holder.template.contents.some(({ kind }) => kind === row.kind);
  const plan = blueprint.plan(row.origin);
  const outer = holder.row.origin ?? undefined;
  if (plan) return outer !== undefined && identityOf(plan.parent ?? "") === identityOf(outer);
  // The two were carried off together, before their placements were removed.
  return isPlacement(outer) && parseOrigin(outer)?.owner === parseOrigin(row.origin)?.owner;
}

/**
 * Does the holder look after what it holds, as a stall does? It does if it answers offers, or has a
 * behavior that hears of what comes and goes, that has noted this Thing, or that the game does not know.
 */
function keeps(world: World, holder: StoredThing, { row }: StoredThing): boolean {
  const own = holder.row.own as Values;
  if (readOverridden(own, holder.template.values, Chains, "item_offered")) return true;
  return [...holder.behaviors].some(([name, state]) => {
    const type = world.rules.behaviors.get(name);
    if (!type) return true;
    if (ONLOOKERS.includes(name)) return false;
    return (
      TRANSFERS.some((event) => type.listeners.has(event)) ||
      JSON.stringify(state).includes(JSON.stringify(row.id))
    );
  });
}
