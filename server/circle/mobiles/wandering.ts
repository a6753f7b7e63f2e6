import {
  areaIn,
  destinationOf,
  type ExitBehavior,
  exitsOf,
  hasProperty,
  move,
  playersInWorld,
  type Thing,
} from "hearthwild";
import { hasBit } from "../facts/facts.ts";
import { postureOf } from "../facts/postures.ts";

/** Each exit has one chance in so many, so a mobile leaves a crossroads sooner than a dead end. */
const ODDS = 19;

export function wander(mobile: Thing, room: Thing): void {
  if (!hasBit(mobile, "WANDERS") || hasBit(mobile, "SENTINEL")) return;
  if (postureOf(mobile) !== "standing") return;
  const exit = exitsOf(room)[mobile.world.random.integer(0, ODDS - 1)];
  const to = exit && mayTake(mobile, room, exit) && destinationOf(exit);
  if (to && !hasProperty(to, "no-wandering")) move(mobile, to, { exit: exit.thing });
}

/** In a zone with no player it would stand still, so the zones that are played in would drain into the others. */
function mayTake(mobile: Thing, room: Thing, exit: ExitBehavior): boolean {
  const beyond = areaIn(exit.state.to);
  if (beyond === undefined || beyond === areaOf(room)) return true;
  return (
    !hasBit(mobile, "STAY_ZONE") &&
    playersInWorld(mobile.world).some(({ parent }) => parent && areaOf(parent) === beyond)
  );
}

function areaOf(room: Thing): string | undefined {
  return areaIn(room.origin ?? "");
}
