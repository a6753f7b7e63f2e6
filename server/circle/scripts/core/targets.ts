import {
  draftOf,
  isCharacter,
  keywordsOf,
  needIfSound,
  occupantsOf,
  playersInWorld,
  Room,
  roomOf,
  type Thing,
} from "hearthwild";
import { roomNumbered } from "../../numbers/vnums.ts";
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

/** By uid, or by name: in the room, and then among the players anywhere. */
export function findCharacter(run: Run, name: string): Thing | undefined {
  if (isUid(name)) return ofSort("mobile", thingWithId(run, name));
  if (/^(self|me)$/i.test(name) && isCharacter(run.self)) return run.self;
  const here = hereOf(run);
  const far = (): Thing[] => playersInWorld(run.world).filter((each) => inReach(run, each));
  return named(name, here ? charactersIn(here) : []) ?? named(name, far());
}

/** By uid, or by name: the script's own object, what it or its holder has, and what is in the room. */
export function findObject(run: Run, name: string): Thing | undefined {
  if (isUid(name)) return ofSort("object", thingWithId(run, name));
  const { self } = run;
  const isObject = sortOf(self) === "object";
  if (/^(self|me)$/i.test(name) && isObject) return self;
  const here = hereOf(run);
  const holders = [self, ...(isObject && self.parent ? [self.parent] : [])];
  const places = new Set(here ? [...holders, here, ...charactersIn(here)] : holders);
  return named(name, [...places].flatMap(objectsIn));
}

/** By vnum or by uid. A character or an object stands for the room that it is in. */
export function findRoom(run: Run, name: string): Thing | undefined {
  if (isNumber(name) && name.length < 10)
    return inReach(run, roomNumbered(run.world, Number(name)));
  const thing = thingWithId(run, name) ?? findCharacter(run, name) ?? findObject(run, name);
  return thing?.has(Room) ? thing : thing && roomOf(thing);
}

/** The newest first, as in Circle. */
export function charactersIn(room: Thing): Thing[] {
  return room.children.filter(isCharacter).reverse();
}

/** The newest first. A room's extra descriptions are no objects. */
export function objectsIn(holder: Thing): Thing[] {
  const inside = holder.has(Room) ? occupantsOf(holder) : holder.children;
  return inside.filter((thing) => !isCharacter(thing) && thing.kind !== "scenery").reverse();
}

/** Reads `guard` or `2.guard`. The start of a keyword will do. */
export function named(typed: string, things: readonly Thing[]): Thing | undefined {
  const [, count = "1", word = ""] = /^(?:(\d+)\.)?(.*)$/s.exec(typed.trim().toLowerCase()) ?? [];
  const fits = (thing: Thing): boolean => keywordsOf(thing).some((each) => each.startsWith(word));
  return word === "" ? undefined : things.filter(fits)[Number(count) - 1];
}

function ofSort(sort: "mobile" | "object", thing: Thing | undefined): Thing | undefined {
  return thing && sortOf(thing) === sort ? thing : undefined;
}

/** Whoever is offline is out of reach, and so is the other side of a draft's border. */
function inReach(run: Run, thing: Thing | undefined): Thing | undefined {
  return thing?.area && draftOf(thing) === draftOf(run.self) ? thing : undefined;
}
