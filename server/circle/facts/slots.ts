import { forceOn, slotsFor, type Thing, wornBy } from "hearthwild";
import { hasBit } from "./facts.ts";
import { rejects } from "./rejects.ts";

/** Circle's places for equipment, in the order of their numbers, each with the slot that it is here. */
export const POSITIONS = {
  light: "light",
  rfinger: "finger",
  lfinger: "finger.2",
  neck1: "neck",
  neck2: "neck.2",
  body: "body",
  head: "head",
  legs: "legs",
  feet: "feet",
  hands: "hands",
  arms: "arms",
  shield: "shield",
  about: "about",
  waist: "waist",
  rwrist: "wrist",
  lwrist: "wrist.2",
  wield: "wield",
  hold: "hold",
} as const;

export type Position = keyof typeof POSITIONS;

/** Reads a position as scripts write it: by name or by number. */
export function positionNamed(word: string): Position | undefined {
  const all = Object.keys(POSITIONS) as Position[];
  return /^\d+$/.test(word) ? all[Number(word)] : all.find((name) => name === word.toLowerCase());
}

export function wornAt(wearer: Thing, position: Position): Thing | undefined {
  return wornBy(wearer).get(POSITIONS[position]);
}

/** A second finger takes what the first does, and a light's place takes whatever can be held. */
export function fitsAt(item: Thing, position: Position): boolean {
  const [place = ""] = POSITIONS[position].split(".");
  return (
    slotsFor(item).includes(place) || hasBit(item, `wear-${place === "light" ? "hold" : place}`)
  );
}

/**
 * Puts on a carried item in silence, and asks no `Wearing`. The place must be free and one of the
 * item's, and the item must not reject its wearer. @returns whether it could be.
 */
export function wearAt(wearer: Thing, item: Thing, position: Position): boolean {
  return (
    fitsAt(item, position) && !rejects(item, wearer) && forceOn(wearer, item, POSITIONS[position])
  );
}
