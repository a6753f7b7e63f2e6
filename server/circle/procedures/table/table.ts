import {
  type AuthoredWorld,
  type DefinitionType,
  definitionsIn,
  entriesFor,
  filterAlike,
  kindToMatch,
  nameIn,
  Room,
  roomReference,
  type Thing,
  visibleTo,
  type World,
  z,
} from "hearthwild";
import { CLASSES } from "../../facts/heroes.ts";

const HOLDERS = ["mobiles", "objects", "rooms"] as const;
export type Holders = (typeof HOLDERS)[number];

/** Those that we have, by their names in Circle's code, each with what can have it. */
export const PROCEDURES = {
  bank: HOLDERS,
  postmaster: HOLDERS,
  guild: HOLDERS,
  receptionist: HOLDERS,
  cryogenicist: HOLDERS,
  pet_shops: ["rooms"],
  dump: ["rooms"],
  donations: ["rooms"],
  guild_guard: ["mobiles"],
  cityguard: ["mobiles"],
  fido: ["mobiles"],
  janitor: ["mobiles"],
  magic_user: ["mobiles"],
  puff: ["mobiles"],
  snake: ["mobiles"],
  thief: ["mobiles"],
} as const satisfies Record<string, readonly Holders[]>;

export type Procedure = keyof typeof PROCEDURES;

export function isProcedure(name: string): name is Procedure {
  return Object.hasOwn(PROCEDURES, name);
}

const door = z.strictObject({
  room: roomReference.describe("Where a guard stands"),
  direction: z.enum(["north", "east", "south", "west", "up", "down"]).describe("The way it bars"),
  admits: z.array(z.enum(CLASSES)).default([]).describe("The classes that may pass"),
});

const entry = z.strictObject({
  mobiles: z.array(kindToMatch).default([]).describe("The kinds of mobile that have it"),
  objects: z.array(kindToMatch).default([]).describe("The kinds of object that have it"),
  rooms: z.array(roomReference).default([]).describe("The rooms that have it"),
  doors: z.array(door).default([]).describe("For guild_guard: the ways that its guards bar"),
});

type Entry = z.output<typeof entry>;

/** It is asked each time and puts nothing on a Thing, so an edit holds at once for those that exist. */
export const Procedures: DefinitionType<Entry> = {
  name: "procedure",
  section: "procedures",
  schema: entry,
};

/** Any area may have an entry for a procedure, and they add up. */
export function entriesOf(where: Thing | World, procedure: Procedure): Entry[] {
  const entries = [...entriesFor(where, Procedures)];
  return entries.flatMap(([key, each]) => (nameIn(key) === procedure ? each : []));
}

export function hasProcedures(world: World): boolean {
  return definitionsIn(world, Procedures).size > 0;
}

export function hasProcedure(thing: Thing, procedure: Procedure): boolean {
  return hasProcedures(thing.world) && isListed(thing, entriesOf(thing, procedure));
}

/** Those of some Things in a room that have a procedure. */
export function thoseWith(procedure: Procedure, room: Thing, things = room.children): Thing[] {
  const entries = entriesOf(room, procedure);
  return entries.length > 0 ? filterAlike(things, (thing) => isListed(thing, entries)) : [];
}

/** The room itself, or else what someone can see in it or carries. */
export function atHand(actor: Thing, procedure: Procedure): Thing | undefined {
  const room = actor.parent;
  if (!room || hasProcedure(room, procedure)) return room;
  return visibleTo(actor, thoseWith(procedure, room, [...room.children, ...actor.children]))[0];
}

function isListed(thing: Thing, entries: readonly Entry[]): boolean {
  if (thing.has(Room)) return entries.some(({ rooms }) => rooms.includes(thing.origin ?? ""));
  const isOfKind = (kind: string): boolean => thing.is(kind);
  return entries.some(({ mobiles, objects }) => mobiles.some(isOfKind) || objects.some(isOfKind));
}

// Not for players: owners read these.
export function checkProcedures(world: AuthoredWorld): void {
  for (const { key, value, warn } of world.entries(Procedures)) {
    const name = nameIn(key);
    if (!isProcedure(name)) {
      warn(`There is no procedure "${name}". Choose from ${Object.keys(PROCEDURES).join(", ")}.`);
      continue;
    }
    const fitting: readonly Holders[] = PROCEDURES[name];
    for (const holders of HOLDERS.filter((each) => !fitting.includes(each) && value[each][0]))
      warn(`"${name}" is for ${fitting.join(" and ")}, and not for ${holders}.`, holders);
    if (name === "guild_guard" && value.mobiles[0] && !value.doors[0])
      warn("These guards bar no way. Give them `doors`.");
  }
}
