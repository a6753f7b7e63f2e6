import { BEARINGS, type Direction } from "hearthwild/protocol";
import { DIRECTIONS } from "../../circle/facts/directions.ts";
import type { CircleExit, CircleRoom } from "../read/room.ts";
import { PICKABLE } from "./common-area.ts";
import { type Conversion, hasKeyhole, unlessEmpty, type Yaml } from "./conversion.ts";
import type { FirstReset } from "./resets.ts";

const [CLOSED, LOCKED] = [1, 2];
const PICKPROOF = [2, 4];
const HIDDEN = [3, 4];

export function convertExits(
  conversion: Conversion,
  room: CircleRoom,
  { doors }: FirstReset,
): Yaml {
  const exits: Partial<Record<Direction, Yaml | string>> = {};
  for (const [direction, exit] of room.exits) {
    if (exit.to === undefined) {
      if (exit.description === "" || exit.door > 0)
        conversion.ledger.omit("Exits: lead nowhere", exit.at, direction);
      continue;
    }
    const target = conversion.follow("rooms", exit.to, "exits", exit.at);
    if (!target) continue;
    const { opposite } = BEARINGS[direction];
    const facing = target.exits.get(opposite);
    const back = facing?.to === room.vnum ? facing : undefined;
    // The side that comes first declares the door that both share.
    const order =
      room.vnum - target.vnum || DIRECTIONS.indexOf(direction) - DIRECTIONS.indexOf(opposite);
    const sides = back ? [exit, back] : [exit];
    const isOneSidedSecret = isHidden(exit) && !sides.every(isHidden);
    const details = unlessEmpty({
      oneWay: back ? undefined : true,
      description: exit.description || undefined,
      door: !back || order < 0 ? doorBetween(conversion, room, sides, doors) : undefined,
      behaviors: isOneSidedSecret ? secret(exit.keywords) : undefined,
    });
    const to = conversion.directory.reference(target, room);
    exits[direction] = details ? { to, ...details } : to;
    conversion.ledger.count("exits");
  }
  return exits;
}

/** Where the two sides disagree, the door is as shut as the more shut of them, and takes the first key. */
function doorBetween(
  conversion: Conversion,
  room: CircleRoom,
  sides: readonly CircleExit[],
  doors: FirstReset["doors"],
): Yaml | undefined {
  const { ledger } = conversion;
  const states = sides.map((side) => doors.get(side) ?? 0);
  const [first] = sides.filter((side) => side.door > 0 || doors.get(side));
  if (!first) return undefined;
  const { at } = first;
  const keys = sides.flatMap((side) => conversion.keyOfLock(side.key, side.at) ?? []);
  const keywords = [...new Set(sides.flatMap((side) => side.keywords))];
  const name = `the ${keywords[0] ?? "door"}`;
  const isPickable =
    (keys.length > 0 || states.includes(LOCKED)) &&
    sides.some((side) => hasKeyhole(side.key)) &&
    !sides.some((side) => PICKPROOF.includes(side.door));

  if (new Set(states).size > 1 || new Set(keys).size > 1 || sides.some((side) => side.door === 0))
    ledger.omit("Doors: differences between their two sides", at, name);
  ledger.count("doors");
  return {
    name,
    keywords: keywords.length > 1 ? keywords : undefined,
    behaviors: sides.every(isHidden) ? secret(keywords) : undefined,
    traits: isPickable ? [PICKABLE] : undefined,
    ...conversion.lock(room, at, {
      closed: states.includes(CLOSED),
      locked: states.includes(LOCKED),
      key: keys[0],
      isPickable,
    }),
  };
}

function isHidden({ door }: CircleExit): boolean {
  return HIDDEN.includes(door);
}

/** Whoever can name it finds it, as they could open it in Circle. */
function secret(keywords: readonly string[]): Yaml {
  return { "hearthwild.hidden": { clue: unlessEmpty(keywords) } };
}
