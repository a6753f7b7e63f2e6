import { z } from "zod";
import { defineBehavior } from "../../engine/core/behavior-type.ts";
import { ownValue } from "../../engine/core/json.ts";
import type { Thing } from "../../engine/core/thing.ts";
import { reference, roomReference } from "../../engine/schema/marks.ts";
import { didYouMean } from "../../engine/text/suggest.ts";

/**
 * Makes an Area a copy of an authored one. Its Things have no `origin`, so that to the rest of the
 * engine they are made in play, and nothing takes them for the original's.
 */
export const Instance = defineBehavior({
  name: "hearthwild.instance",
  internal: true,
  // Declared as references, so that they follow renames.
  state: {
    area: reference("area"),
    /** By the key of each authored room, the id of its copy. */
    rooms: z.record(roomReference, z.string()),
  },
});

/**
 * The instance that a Thing is in, or itself if it is one.
 *
 * @example
 * ```ts
 * if (instanceOf(actor)) refuse("You cannot camp in here.");
 * ```
 */
export function instanceOf(thing: Thing | undefined): Thing | undefined {
  const area = thing?.area;
  return area?.has(Instance) ? area : undefined;
}

/**
 * An instance's copy of a room, by its key, with or without `area/` in front. It throws if there is none.
 *
 * @example
 * ```ts
 * move(actor, roomIn(createInstance(world, "crypt"), "stairs"));
 * ```
 */
export function roomIn(instance: Thing, roomKey: string): Thing {
  const { area, rooms } = needInstance(instance, "roomIn").require(Instance).state;
  const id = ownValue(rooms, `${area}/${roomKey}`) ?? ownValue(rooms, roomKey);
  const room = id === undefined ? undefined : instance.world.things.need(id);
  if (room) return room;
  const keys = Object.entries(rooms)
    .filter(([, each]) => each !== id)
    .map(([key]) => key.replace(`${area}/`, ""));
  const cure = didYouMean(String(roomKey).replace(`${area}/`, ""), keys);
  throw new Error(`This instance of "${area}" has no room "${roomKey}". ${cure}`);
}

/**
 * The `area/key` of an authored room, or of the one that a room in an instance is a copy of.
 *
 * @example
 * ```ts
 * if (keyOfRoom(room) === "crypt/stairs") actor.tell("It is a long way down.");
 * ```
 */
export function keyOfRoom(room: Thing): string | undefined {
  const rooms = room.origin === undefined ? room.area?.find(Instance)?.state.rooms : undefined;
  return rooms ? Object.keys(rooms).find((key) => rooms[key] === room.id) : room.origin;
}

/** Checks what game code has given for an instance, and loads that again if it has left memory since. */
export function needInstance(given: Thing | undefined, caller: string): Thing {
  if (!given?.world) {
    throw new Error(
      `${caller} takes an instance, and got ${String(given)}. Pass what createInstance or instanceOf gives.`,
    );
  }
  if (!given.has(Instance)) {
    throw new Error(
      `${caller} takes an instance, and ${given.name} is none. Pass what createInstance or instanceOf gives.`,
    );
  }
  const instance = given.world.things.need(given.id);
  if (instance) return instance;
  throw new Error(
    `${caller} got an instance of ${given.name} that has been discarded. To see whether one still stands, call world.things.need with its id.`,
  );
}
