import {
  draftOf,
  instanceOf,
  isCharacter,
  keywordsOf,
  needIfSound,
  occupantsOf,
  Player,
  playersInWorld,
  Room,
  roomOf,
  type Thing,
} from "hearthwild";
import { isInTrade } from "hearthwild/rpg";
import { roomNumbered, vnumOf } from "../../numbers/vnums.ts";
import { isNumber } from "../language/values.ts";
import { type Run, sortOf } from "./run.ts";

/** Starts a value that stands for a Thing. */
const UID = "}";

/** Scripts do sums on whatever has a hyphen in it, so they get a Thing's id as one long number. */
export function idOf(thing: Thing): string {
  return BigInt(`0x${thing.id.replaceAll("-", "")}`).toString();
}

/** What a variable holds when it stands for a Thing. */
export function uidOf(thing: Thing): string {
  return UID + idOf(thing);
}

export function isUid(value: string): boolean {
  return value.startsWith(UID);
}

/** The room that a script acts in. An object in the pack of someone who is offline has none. */
export function hereOf(run: Run): Thing | undefined {
  return run.elsewhere ?? (run.self.has(Room) ? run.self : roomOf(run.self));
}

/** Finds a Thing by its id or its uid, wherever in the world it is. */
export function thingWithId(run: Run, value: string): Thing | undefined {
  const digits = /^\}?(\d{30,39})\s*$/.exec(value)?.[1];
  if (digits === undefined) return undefined;
  const hex = BigInt(digits).toString(16).padStart(32, "0");
  const id = hex.replace(/^(.{8})(.{4})(.{4})(.{4})/, "$1-$2-$3-$4-");
  return hex.length === 32 ? inReach(run, needIfSound(run.world, id)) : undefined;
}

/** The player who set the script off, if one did and is still in reach. */
export function playerBehind(run: Run): Thing | undefined {
  const actor = thingWithId(run, run.locals.get("actor") ?? "");
  return actor?.has(Player) ? actor : undefined;
}

/** The players who are on the script's side of any draft's border. */
export function playersInReach(run: Run): Thing[] {
  return playersInWorld(run.world).filter((player) => inReach(run, player));
}

/** By uid, or by name in the room. */
export function findCharacterHere(run: Run, name: string): Thing | undefined {
  if (isUid(name)) return ofSort("mobile", thingWithId(run, name));
  if (/^(self|me)$/i.test(name) && isCharacter(run.self)) return run.self;
  const here = hereOf(run);
  return here && named(name, charactersIn(here));
}

/** By uid, or by name: in the room, then a player anywhere by their whole name, and then a mobile in the area. */
export function findCharacter(run: Run, name: string): Thing | undefined {
  const near = findCharacterHere(run, name);
  if (near || isUid(name)) return near;
  const mobiles = (): Thing[] =>
    (hereOf(run)?.area?.children ?? []).flatMap(charactersIn).filter((each) => !each.has(Player));
  return playersInReach(run).find((player) => isCalled(player, name)) ?? named(name, mobiles());
}

/**
 * By uid, or by name: the script's own object, what it or its holder has, what is in the room, and what
 * is carried there. A name never means what a player carries, unless they set the script off or hold it.
 */
export function findObject(run: Run, name: string): Thing | undefined {
  if (isUid(name)) return ofSort("object", thingWithId(run, name));
  const { self } = run;
  const sort = sortOf(self);
  if (/^(self|me)$/i.test(name) && sort === "object") return self;
  const here = hereOf(run);
  if (sort === "room") return here && named(name, objectsIn(here));
  const holders = [
    self,
    ...(sort === "object" && self.parent && !run.elsewhere ? [self.parent] : []),
  ];
  const isInvolved = (each: Thing): boolean => !each.has(Player) || each === playerBehind(run);
  const around = here ? [here, ...charactersIn(here).filter(isInvolved)] : [];
  return named(name, [...new Set([...holders, ...around])].flatMap(objectsIn));
}

/** By vnum or by uid. A character or an object stands for the room that it is in. */
export function findRoom(run: Run, name: string): Thing | undefined {
  if (isNumber(name) && name.length < 10)
    return copyNumbered(run, Number(name)) ?? inReach(run, roomNumbered(run.world, Number(name)));
  const thing = thingWithId(run, name) ?? findCharacter(run, name) ?? findObject(run, name);
  return thing && roomOf(thing);
}

/** The newest first, as in Circle. */
export function charactersIn(room: Thing): Thing[] {
  return room.children.filter(isCharacter).reverse();
}

/** The newest first, but on a floor the oldest. A room's extra descriptions are no objects, and what is in a trade is passed over. */
export function objectsIn(holder: Thing): Thing[] {
  const inside = holder.has(Room) ? occupantsOf(holder) : holder.children.toReversed();
  return inside.filter(
    (thing) => !isCharacter(thing) && thing.kind !== "scenery" && !isInTrade(thing),
  );
}

/** Reads `guard` or `2.guard`. The start of a keyword will do, but a player's whole name means them first. */
export function named(typed: string, things: readonly Thing[]): Thing | undefined {
  const [, count = "1", word = ""] = /^(?:(\d+)\.)?(.*)$/s.exec(typed.trim()) ?? [];
  return (
    things.find((thing) => isCalled(thing, typed)) ?? allNamed(word, things)[Number(count) - 1]
  );
}

/** All that have a keyword which starts so. */
export function allNamed(typed: string, things: readonly Thing[]): Thing[] {
  const words = typed.toLowerCase().match(/[\p{L}\p{N}']+/gu) ?? [];
  const fits = (thing: Thing): boolean => {
    const keywords = keywordsOf(thing);
    const has = (word: string): boolean => keywords.some((each) => each.startsWith(word));
    return has(typed.toLowerCase()) || words.every(has);
  };
  return words.length === 0 ? [] : things.filter(fits);
}

/** In an instance, a script opens the doors of that copy, and not everyone's. */
function copyNumbered({ self }: Run, vnum: number): Thing | undefined {
  return instanceOf(self)?.children.find((room) => room.has(Room) && vnumOf(room) === vnum);
}

function isCalled(thing: Thing, name: string): boolean {
  return thing.has(Player) && thing.name.toLowerCase() === name.toLowerCase();
}

function ofSort(sort: "mobile" | "object", thing: Thing | undefined): Thing | undefined {
  return thing && sortOf(thing) === sort ? thing : undefined;
}

/** Whoever is offline is out of reach, and so is the other side of a draft's border. */
function inReach(run: Run, thing: Thing | undefined): Thing | undefined {
  return thing?.area && draftOf(thing) === draftOf(run.self) ? thing : undefined;
}
