import {
  Container,
  flagsOf,
  isCharacter,
  isWorn,
  keywordsOf,
  numberAttribute,
  Room,
  roomOf,
  setAttribute,
  type Thing,
} from "hearthwild";
import { factOf, flagFor, hasBit } from "../../facts/facts.ts";
import { fitsAt, positionNamed } from "../../facts/slots.ts";
import { isAffected } from "../../magic/index.ts";
import { objectsIn } from "../core/targets.ts";
import { inert, toInteger } from "../language/values.ts";
import { countAmong } from "./counting.ts";
import { adding, after, COMMON_FIELDS, type Field, type Fields, hasNamedBit } from "./field.ts";

/** What scripts call the item types, by the kind that each is. */
const TYPES: Readonly<Record<string, string>> = {
  ...Object.fromEntries(
    `light scroll wand staff furniture treasure worn other trash container note key pen boat fountain`
      .split(" ")
      .map((type) => [`circle/${type}`, type]),
  ),
  "circle/drink": "liq container",
  ...{ weapon: "weapon", armor: "armor", potion: "potion", food: "food", gold: "money" },
};

export const OBJECT_FIELDS: Fields = {
  ...COMMON_FIELDS,
  name: (item) => inert(keywordsOf(item).join(" ")),
  shortdesc: (item) => inert(item.name),
  type: (item) => typeOf(item).toUpperCase(),
  is_pc: () => -1,
  cost: attribute("value"),
  weight: attribute("weight"),
  cost_per_day: adding("rent", 1),
  timer: (item) => factOf(item, "timer"),
  val0: (item) => factOf(item, "val0"),
  val1: (item) => factOf(item, "val1"),
  val2: (item) => factOf(item, "val2"),
  val3: (item) => factOf(item, "val3"),
  extra: (item, name) => (name === "" ? extrasOf(item) : hasNamedBit(item, name)),
  affects: isAffected,
  wearflag(item, name) {
    const position = positionNamed(name);
    return position ? fitsAt(item, position) : hasBit(item, `wear-${name}`);
  },
  room: roomOf,
  is_inroom: ({ parent }) => (parent?.has(Room) ? parent : undefined),
  carried_by: (item) => (isWorn(item) ? undefined : bearerOf(item)),
  worn_by: (item) => (isWorn(item) ? item.parent : undefined),
  contents: (item) => objectsIn(item)[0],
  count: countAmong,
  has_in: (item, what) => countAmong(item, what) > 0,
  next_in_list(item) {
    const beside = item.parent ? objectsIn(item.parent).filter((each) => !isWorn(each)) : [];
    return isWorn(item) ? undefined : after(item, beside);
  },
};

function typeOf(item: Thing): string {
  // What the game itself makes, such as a corpse, has no type of Circle's.
  const otherwise = item.has(Container) ? "container" : "other";
  return Object.entries(TYPES).find(([kind]) => item.is(kind))?.[1] ?? otherwise;
}

function bearerOf({ parent }: Thing): Thing | undefined {
  return parent && isCharacter(parent) ? parent : undefined;
}

function extrasOf(item: Thing): string {
  const prefix = flagFor("");
  const bits = flagsOf(item).filter((flag) => flag.startsWith(prefix) && !/wear-|=/.test(flag));
  return bits.map((flag) => `${flag.slice(prefix.length).toUpperCase()} `).join("") || "NOBITS ";
}

function attribute(name: string): Field {
  return (item, argument) => {
    const read = (): number => Math.round(numberAttribute(item, name) ?? 0);
    if (argument !== "") setAttribute(item, name, Math.max(1, read() + toInteger(argument)));
    return read();
  };
}
