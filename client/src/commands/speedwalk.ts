import { BEARINGS, DIRECTIONS, type Direction } from "hearthwild/protocol";
import { directionOf, otherVerbsFor } from "../words/verbs.ts";

export interface Leg {
  readonly direction: Direction;
  readonly count: number;
}

/** The directions' short forms, in English and in the game's language, with those of two letters first. */
const SHORT_FORMS = DIRECTIONS.flatMap((each) => [BEARINGS[each].short, ...otherVerbsFor(each)])
  .filter((word) => /^\p{L}{1,2}$/u.test(word))
  .sort((a, b) => b.length - a.length);
const LEG = new RegExp(`([1-9]\\d*)?(${SHORT_FORMS.join("|")}) *`, "giy");

/** Reads `3n2e`. Without a number it is no speedwalk, or `use` and `news` would be. */
export function parseSpeedwalk(text: string): Leg[] | undefined {
  const matches = [...text.matchAll(LEG)];
  if (!/\d/.test(text) || matches.map(([leg]) => leg).join("") !== text) return undefined;
  return matches.flatMap(([, count = "1", word = ""]) => {
    const direction = directionOf(word);
    return direction ? { direction, count: Number(count) } : [];
  });
}
