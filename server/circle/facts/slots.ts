import { putOn, type Thing, wornBy } from "hearthwild";

/** Circle's places for equipment, in the order of their numbers, each with the slot that it is here. */
export const POSITIONS = {
  light: "light",
  rfinger: "finger",
  lfinger: "finger",
  neck1: "neck",
  neck2: "neck",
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
  lwrist: "wrist",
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

/** Puts on a carried item in silence. @returns whether it could be. */
export function wearAt(wearer: Thing, item: Thing, position: Position): boolean {
  return !wornAt(wearer, position) && putOn(wearer, item) === undefined;
}
