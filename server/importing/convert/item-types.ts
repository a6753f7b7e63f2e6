import { POSITIONS } from "../../circle/facts/slots.ts";
import type { CircleObject } from "../read/object.ts";
import { notation, verbOf } from "./combat.ts";
import { type Conversion, clamp, hasKeyhole, type Yaml } from "./conversion.ts";

const LID = { closeable: 1, pickproof: 2, closed: 4, locked: 8 };
/** Armor counts for more in these slots. */
const COVERAGE: Readonly<Record<string, number>> = { body: 3, head: 2, legs: 2 };
const ALWAYS_HELD = ["wand", "staff", "scroll", "potion"];
const UNUSABLE = ["furniture", "pen"];

/** The slots that it fits, with the one that `wear` tries first at the head. */
export function slotsOf({ type, wear }: CircleObject): string[] {
  if (type === "light") return ["light"];
  const inHand = [
    ...(wear.includes("wield") ? ["wield"] : []),
    ...(wear.includes("hold") || ALWAYS_HELD.includes(type) ? ["hold"] : []),
  ];
  // Of several places on the body, Circle takes the last.
  const onBody = wear
    .filter((place) => !["wield", "hold"].includes(place))
    .reverse()
    .flatMap((place) => Object.values(POSITIONS).filter((slot) => slot.split(".")[0] === place));
  return type === "weapon" ? [...inHand, ...onBody] : [...onBody, ...inHand];
}

export function isPickable({ type, values: [, lid = 0, key = 0] }: CircleObject): boolean {
  const hasLock = (lid & LID.locked) !== 0 || ((lid & LID.closeable) !== 0 && key > 0);
  return type === "container" && hasLock && hasKeyhole(key) && (lid & LID.pickproof) === 0;
}

/** The behaviors that an object's type and four values come to. */
export function behaviorsOfType(conversion: Conversion, object: CircleObject): Yaml {
  const { ledger } = conversion;
  const { type, at } = object;
  const [first = 0, second = 0, third = 0, fourth = 0] = object.values;
  const effect = fourth === 0 ? undefined : "poison";
  switch (type) {
    case "weapon":
      return {
        weapon: {
          damage: notation({ count: second, sides: third, bonus: 0 }),
          verb: verbOf(fourth),
        },
      };
    case "armor":
      return { armor: { bonus: (first * (COVERAGE[slotsOf(object)[0] ?? ""] ?? 1)) / 10 } };
    case "container": {
      const has = (bit: number): boolean => (second & bit) !== 0;
      const lid = (): Yaml =>
        conversion.lock(object, at, {
          closed: has(LID.closed),
          locked: has(LID.locked),
          key: conversion.keyOfLock(third, at),
          isPickable: isPickable(object),
        });
      return {
        container: { maxWeight: first > 0 ? first : undefined },
        lockable: has(LID.closeable | LID.closed | LID.locked) ? lid() : undefined,
      };
    }
    case "food":
      return {
        consumable: {
          restores: first > 0 ? { health: clamp(first, 0) } : undefined,
          effect,
          // A script may be waiting for it to be eaten.
          anytime: true,
        },
      };
    case "money":
      return { money: { amount: clamp(first, 1) } };
    default:
      if (UNUSABLE.includes(type))
        ledger.omitEach("Objects: kept, but without their use", at, [type]);
      return {};
  }
}
