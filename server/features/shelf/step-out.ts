import { needIfSound } from "../../engine/core/set-aside.ts";
import type { Thing } from "../../engine/core/thing.ts";
import { ownedBy } from "../../engine/core/thing-row.ts";
import { startRoom } from "../blueprint/current-blueprint.ts";
import { idsOfAreas } from "../blueprint/made-areas.ts";
import { areaOfOrigin } from "../blueprint/origin.ts";
import { homeOf, isStructure, isTaken, planOf } from "../blueprint/placed-things.ts";
import { Player } from "../characters/player.ts";
import { bringerOf } from "../drafts/draft-visits.ts";
import { draftOf } from "../space/draft-marks.ts";
import { roomOf } from "../space/room.ts";
import { Spawned } from "../spawning/spawner.ts";
import { sendTo } from "../travel/move.ts";
import { shelfSays } from "./shelf-sentences.ts";

/** Gets out of a Thing what must not go on the shelf with it: players, and whatever belongs elsewhere. */
export function stepOutOf(root: Thing): void {
  const isInside = (thing: Thing): boolean => thing === root || thing.ancestors.includes(root);
  for (const player of ownedBy(root).filter((thing) => thing.has(Player))) {
    player.tell(shelfSays.placeGone(), "system");
    sendTo(player, refugeFrom(root));
  }
  for (const thing of ownedBy(root).slice(1)) {
    const home = thing.exists && isInside(thing) ? properPlaceOf(thing) : undefined;
    if (home && !isInside(home)) sendTo(thing, home);
  }
}

/** Someone in a draft stays in it, for as long as it has a room. */
function refugeFrom(root: Thing): Thing {
  const rooms = isStructure(root) ? (draftOf(root)?.children ?? []) : [roomOf(root)];
  return (
    rooms.find((room) => room && room !== root && (room.origin === undefined || planOf(room))) ??
    startRoom(root.world)
  );
}

function properPlaceOf(thing: Thing): Thing | undefined {
  const { world } = thing;
  const plan = planOf(thing);
  if (isTaken(thing)) return bringerOf(thing);
  if (plan?.placement) {
    world.things.needAll(idsOfAreas(world, [areaOfOrigin(plan.origin)]));
    return homeOf(world, plan);
  }
  const by = thing.find(Spawned)?.state.by;
  const spawner = by === undefined ? undefined : needIfSound(world, by);
  return spawner?.area ? roomOf(spawner) : bringerOf(thing);
}
