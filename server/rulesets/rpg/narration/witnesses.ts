import { canSee, filterAlike, nameFor, Player, type Thing } from "hearthwild";

/** The players who are directly in a place, whether or not they are connected. */
export function playersIn(place: Thing | undefined): Thing[] {
  return filterAlike(place?.children ?? [], (thing) => thing.has(Player));
}

/** The players in a place who can see none of these Things, and so should read nothing of them. */
export function blindTo(things: readonly Thing[], place: Thing | undefined): Thing[] {
  return playersIn(place).filter((viewer) => !things.some((thing) => canSee(viewer, thing)));
}

/** Does a viewer see it, and in no disguise? */
export function seesAsItIs(viewer: Thing, thing: Thing): boolean {
  return canSee(viewer, thing) && nameFor(viewer, thing) === thing.name;
}

export function isPlainToAll(thing: Thing): boolean {
  return playersIn(thing.parent).every((viewer) => seesAsItIs(viewer, thing));
}
