import type { Thing } from "../../engine/core/thing.ts";
import { categoryOf, isCharacter } from "../../features/characters/category.ts";
import { Player, playerHolding } from "../../features/characters/player.ts";
import { Container } from "../../features/items/container.ts";
import { spillAndDestroy } from "../../features/items/item-handlers.ts";
import { Exit } from "../../features/space/exit.ts";
import { Room, roomOf } from "../../features/space/room.ts";
import { mayDirect, mayDisposeOf } from "./rights.ts";
import { fault } from "./sandbox.ts";
import type { Scene } from "./scene.ts";

/** Puts an item in a room, a container or someone's hands, unless a lock or a limit refuses. */
export function moveThing(scene: Scene, thing: Thing, to: Thing): boolean {
  const { context } = scene;
  holderOf(scene, thing);
  if (categoryOf(thing) !== "item")
    fault("Only what can be carried goes into a Thing. For the rest, give moveTo a room's key.");
  const isNear = to === context.actor || to === roomOf(context.self);
  if (!isNear && !mayDirect(context, to) && !to.has(Player))
    fault("A script cannot put anything there.");
  if (!scene.mayTouch(to) || roomOf(to) !== roomOf(thing)) return false;
  if (to === thing || to.ancestors.includes(thing)) return false;
  // A player is asked before they are given anything, unless they have come for it.
  if (to.has(Player) && to !== context.actor) return false;
  const holds = to.has(Room) || isCharacter(to) || to.has(Container);
  return holds && thing.moveTo(to) === undefined;
}

/** What it held is left behind, since that may be anyone's. */
export function destroyThing(scene: Scene, thing: Thing): void {
  spillAndDestroy(thing, holderOf(scene, thing));
}

function holderOf({ context }: Scene, thing: Thing): Thing {
  const { parent } = thing;
  const isPlaced = parent && (roomOf(parent) || playerHolding(parent));
  if (!isPlaced || thing.has(Player) || thing.has(Exit) || parent.has(Exit))
    fault("A script cannot do that to a player, a room, an exit or a door.");
  if (!mayDisposeOf(context, thing))
    fault(
      "A script can move or destroy only self, the item that self was given, and its area's own Things while they are there and no player has them.",
    );
  return parent;
}
