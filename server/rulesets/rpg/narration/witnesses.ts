import { filterAlike, Player, seesAsItIs, type Thing } from "hearthwild";

/** The players who are directly in a place, whether or not they are connected. */
export function playersIn(place: Thing | undefined): Thing[] {
  return filterAlike(place?.children ?? [], (thing) => thing.has(Player));
}

export function isPlainToAll(thing: Thing): boolean {
  return playersIn(thing.parent).every((viewer) => seesAsItIs(viewer, thing));
}
