import { distance } from "fastest-levenshtein";
import { DIRECTIONS, type Direction, isDirection, parseWay } from "hearthwild/protocol";
import { z } from "zod";

const LONGEST_NAME = 30;
const NAME = /^\p{L}[\p{L}\p{M}\p{N}' -]*(?<![ -])$/u;

/** Words that are one slip from a direction, and yet more likely meant. */
const REAL_WORDS = new Set(
  `forth worth mouth youth sooth nest vest best test rest jest pest zest lest wrest weft welt wet
  mast cast fast last past vast oast beast feast least yeast ease easy eat town gown dawn own sown
  mown downs drown`.split(/\s+/),
);

/** Why an exit cannot go by what an author has written, if it cannot. */
export function faultOfWay(written: string): string | undefined {
  const way = parseWay(written);
  if (isDirection(way)) return undefined;
  const meant = REAL_WORDS.has(way) ? undefined : DIRECTIONS.find((each) => isSlip(way, each));
  if (meant) return `"${written}" is no direction. Did you mean "${meant}"?`;
  return NAME.test(way) && way.length <= LONGEST_NAME
    ? undefined
    : `"${written}" is no direction, and cannot name an exit. A name starts with a letter, and has at most ${LONGEST_NAME} letters, digits, spaces, hyphens and apostrophes.`;
}

/** One letter is wrong, missing or extra, or two have changed places. */
function isSlip(name: string, direction: Direction): boolean {
  if (direction === "up") return /^(pu|u+p+)$/.test(name);
  const word = name.replace(/[ -]/g, "");
  const swapped = (at: number): string =>
    word.slice(0, at) + word.charAt(at + 1) + word.charAt(at) + word.slice(at + 2);
  return distance(word, direction) === 1 || [...word].some((_, at) => swapped(at) === direction);
}

/** The schema of a direction or the name of an exit, in any spelling. Read it with `parseWay`. */
export const writtenWay = z.string().refine((word) => faultOfWay(word) === undefined, {
  error: ({ input }) => faultOfWay(String(input)),
});

/** The schema of a direction or the name of an exit, spelt as an `Exit` has it. */
export const way = writtenWay.refine((word) => word === parseWay(word), {
  error: ({ input }) => `Write "${input}" as "${parseWay(String(input))}".`,
});
