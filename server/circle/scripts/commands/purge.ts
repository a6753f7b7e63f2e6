import { hasProperty, isCharacter, isWorn, Player, roomOf, type Thing } from "hearthwild";
import { leaderOf } from "../../facts/following.ts";
import { chosen, missing, nextArgument } from "../core/arguments.ts";
import { type Run, sortOf } from "../core/run.ts";
import { isSpared } from "../core/spared.ts";
import {
  charactersIn,
  findCharacter,
  findCharacterHere,
  findObject,
  hereOf,
  objectsIn,
} from "../core/targets.ts";

/** With no name, it clears the room of all but the script's own Thing. */
export function purge(run: Run, args: string): void {
  const [name] = nextArgument(args);
  if (name === "") clearRoom(run);
  else purgeOne(run, name);
}

function purgeOne(run: Run, name: string): void {
  const mobile = findCharacterHere(run, name);
  const thing =
    (mobile?.has(Player) ? undefined : mobile) ??
    findObject(run, name) ??
    (sortOf(run.self) === "object" ? findCharacter(run, name) : mobile);
  if (!thing) missing(run, name);
  // Not for players, but for builders.
  else if (isSpared(thing)) run.complain("A player, or a player's corpse, cannot be purged.");
  else remove(thing);
}

/** A mobile destroys what it has: one by name, `all.NAME` or `all`. */
export function junk({ self }: Run, args: string): void {
  const [name] = nextArgument(args);
  const held = objectsIn(self).sort((a, b) => Number(isWorn(a)) - Number(isWorn(b)));
  for (const item of chosen(name, held)) if (!isSpared(item)) remove(item);
}

/** Players' pets stay, and so does what lies in a room that is for storage. */
function clearRoom(run: Run): void {
  const room = hereOf(run);
  if (!room) return;
  const objects = hasProperty(room, "storage") ? [] : objectsIn(room);
  const mobiles = charactersIn(room).filter((each) => !leaderOf(each)?.has(Player));
  for (const thing of [...objects, ...mobiles])
    if (thing.exists && thing !== run.self && !isSpared(thing)) remove(thing);
}

/** What a mobile had falls to the floor, as on the real server. A player keeps what was in a bag of theirs. */
function remove(thing: Thing): void {
  const heir = isCharacter(thing)
    ? roomOf(thing)
    : thing.ancestors.find((each) => each.has(Player));
  if (heir) for (const inside of thing.children) inside.placeIn(heir);
  thing.destroy();
}
