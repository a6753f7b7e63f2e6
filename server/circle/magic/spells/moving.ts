import {
  draftOf,
  findAll,
  hasFlag,
  isCharacter,
  move,
  nearby,
  Player,
  playersInWorld,
  Room,
  startRoom,
  type Thing,
} from "hearthwild";
import { isFighting, profileOf } from "hearthwild/rpg";
import { hasBit } from "../../facts/facts.ts";
import { spellSays } from "../words/magic-sentences.ts";
import { isWilling } from "./helping.ts";
import { mayHarm, resistible } from "./resisting.ts";
import type { Cast, OnThing, Workings } from "./spell.ts";

const NO_LANDING = ["DEATH", "PRIVATE", "GODROOM", "HOUSE"];
const SUMMONS_LEVELS_ABOVE = 3;

export const recall: OnThing = (cast, target) => whisk(cast, target, startRoom(target.world));

/** It keeps to the zone, since much of a world has no way back. */
export const teleport: OnThing = (cast, target) => {
  const rooms = roomsAround(target).filter(
    (room) => room !== target.parent && !NO_LANDING.some((flag) => hasBit(room, flag)),
  );
  const to = rooms[target.world.random.integer(0, Math.max(0, rooms.length - 1))];
  return to !== undefined && whisk(cast, target, to);
};

const fetchMobile = resistible(({ room }, mobile) => move(mobile, room) === undefined, "NOSUMMON");

const fetch: OnThing = (cast, target) => {
  const { room, level } = cast;
  if (target.parent === room || draftOf(target) !== draftOf(room) || isFighting(target))
    return false;
  if (profileOf(target).level > level + SUMMONS_LEVELS_ABOVE || isAnchored(room)) return false;
  if (target.has(Player)) return !hasBit(target, "NOSUMMON") && whisk(cast, target, room);
  const isSafe = !hasFlag(target, "aggressive") && !hasBit(target, "AGGRESSIVE");
  return isSafe && mayHarm(cast, target) && fetchMobile(cast, target);
};

export const summon: Workings = {
  onCharacter: fetch,
  onName(cast, name) {
    const mobiles = roomsAround(cast.room).flatMap((room) => room.children.filter(isCharacter));
    const all = [...playersInWorld(cast.room.world), ...mobiles];
    const candidates = all.filter(({ parent }) => parent !== cast.room);
    const [target] = findAll(name, { ...nearby(cast.caster), candidates });
    return target !== undefined && fetch(cast, target);
  },
};

/** Those of the zone that a Thing is in, which is in memory already. */
export function roomsAround({ area }: Thing): Thing[] {
  return area?.children.filter((thing) => thing.has(Room)) ?? [];
}

/** As in Circle, only players are moved so. */
function whisk(cast: Cast, target: Thing, to: Thing): boolean {
  if (!target.has(Player) || !isWilling(cast, target) || isAnchored(target)) return false;
  target.tell(spellSays.whisked());
  const refusal = target.parent === to ? undefined : move(target, to);
  if (refusal) target.tell(refusal);
  return true;
}

function isAnchored({ area }: Thing): boolean {
  return area !== undefined && hasBit(area, "NOASTRAL");
}
