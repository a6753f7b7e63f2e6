import { landmarksNear, type MapMark, type Thing } from "hearthwild";
import { hasSeen } from "../sites/progress.ts";
import { shutsOutFinder } from "./ignoring.ts";
import { nameOfSigner, Place, sortOf } from "./place.ts";

// Each mark loads its region, so only a few are given, and those nearby.
const RANGE = 16;
const MOST_MARKS = 6;

/** The nearest places that a player has been to, or that anyone has named. */
export function markPlaces(player: Thing): MapMark[] {
  const marks: MapMark[] = [];
  for (const sighting of player.parent ? landmarksNear(player.parent, RANGE) : []) {
    if (marks.length === MOST_MARKS) break;
    const room = sighting.room();
    const place = room?.find(Place);
    const { finder, naming } = place && !shutsOutFinder(player, place) ? place.state : {};
    if (!room || !(naming || hasSeen(player, sighting))) continue;
    const who = nameOfSigner(player.world, finder);
    const what = naming?.name ?? `A ${sortOf(room)}`;
    marks.push({ room, label: who ? `${what}, found by ${who}` : what });
  }
  return marks;
}
