import {
  areaIn,
  attribute,
  definitionsIn,
  destinationOf,
  doorOf,
  exitToward,
  Lockable,
  type Thing,
} from "hearthwild";
import { type Weather, weatherAt } from "hearthwild/kits";
import { DIRECTIONS, type Direction } from "hearthwild/protocol";
import { hasBit } from "../../facts/facts.ts";
import { vnumIn } from "../../numbers/vnums.ts";
import { Zones } from "../../numbers/zones.ts";
import { charactersIn, objectsIn } from "../core/targets.ts";
import { firstOrNumbered } from "./counting.ts";
import { COMMON_FIELDS, type Field, type Fields, hasNamedBit } from "./field.ts";

/** By the terrain that each is imported as. */
const SECTORS: Readonly<Record<string, string>> = {
  ...{ indoors: "Inside", town: "City", meadow: "Field", forest: "Forest", hills: "Hills" },
  ...{ mountains: "Mountains", river: "Water (Swim)", lake: "Water (No Swim)" },
  ...{ air: "In Flight", underwater: "Underwater" },
};

const SKIES: Readonly<Record<Weather, string>> = {
  ...{ clear: "sunny", fog: "cloudy", cloudy: "cloudy" },
  ...{ rain: "rainy", snow: "rainy", storm: "lightning" },
};

/** The real server's -1, in its 16 bits. */
const NO_KEY = 65_535;

export const ROOM_FIELDS: Fields = {
  ...COMMON_FIELDS,
  ...Object.fromEntries(DIRECTIONS.map((direction) => [direction, exitField(direction)])),
  name: (room) => room.name,
  sector: (room) => SECTORS[String(attribute(room, "terrain"))],
  roomflag: hasNamedBit,
  people: (room) => charactersIn(room)[0],
  contents: (room, vnum) => firstOrNumbered(objectsIn(room), vnum),
  weather: (room) => (hasBit(room, "INDOORS") ? undefined : SKIES[weatherAt(room)]),
  zonename: (room) => room.area?.name,
  zonenumber(room) {
    const zones = [...definitionsIn(room.world, Zones)];
    return zones.find(([key]) => areaIn(key) === areaIn(room.origin ?? ""))?.[1].number;
  },
};

/** `%room.north(vnum)%` and the like. With no exit that way, it is empty. */
function exitField(direction: Direction): Field {
  return (room, argument) => {
    const exit = exitToward(room, direction);
    if (!exit) return undefined;
    switch (argument.toLowerCase()) {
      case "vnum":
        return vnumIn(exit.state.to) ?? -1;
      case "room":
        return destinationOf(exit);
      case "key":
        return vnumIn(doorOf(exit.thing)?.find(Lockable)?.state.key) ?? NO_KEY;
      default:
        return bitsOf(doorOf(exit.thing));
    }
  };
}

function bitsOf(door: Thing | undefined): string {
  const lock = door?.find(Lockable)?.state;
  if (!lock) return "NOBITS ";
  return `DOOR ${lock.closed ? "CLOSED " : ""}${lock.locked ? "LOCKED " : ""}`;
}
