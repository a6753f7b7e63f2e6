import {
  announce,
  canSee,
  hasProperty,
  isWorn,
  numberAttribute,
  type Thing,
  the,
} from "hearthwild";
import { isProtected } from "hearthwild/rpg";
import { mobileSays } from "./sentences.ts";

const CHANCE_PERCENT = 100 / 11;
/** A reset replaces what is taken, so a scavenger with no limit would fill up for ever. */
const MOST_CARRIED = 10;

/** Now and then, picks up the most valuable item on the floor. Corpses are no items. */
export function scavenge(mobile: Thing, room: Thing): void {
  if (!mobile.world.random.chance(CHANCE_PERCENT) || !mayScavenge(mobile, room)) return;
  const held = new Set(mobile.children.map(({ kind }) => kind));
  let best: Thing | undefined;
  for (const item of room.children) {
    const isBetter = worthOf(item) > (best ? worthOf(best) : 1);
    if (isBetter && item.is("item") && !held.has(item.kind) && canSee(mobile, item)) best = item;
  }
  if (best && best.moveTo(mobile) === undefined)
    announce(room, mobileSays.picksUp({ mobile: the(mobile), item: best }), { about: mobile });
}

/** It takes nothing that a player could not win back, and nothing that was left in safe keeping. */
function mayScavenge(mobile: Thing, room: Thing): boolean {
  return (
    !isProtected(mobile) &&
    !hasProperty(room, "peaceful") &&
    !hasProperty(room, "storage") &&
    mobile.children.filter((item) => !isWorn(item)).length < MOST_CARRIED
  );
}

function worthOf(item: Thing): number {
  return numberAttribute(item, "value") ?? 0;
}
