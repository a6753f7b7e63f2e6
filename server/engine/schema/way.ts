import { DIRECTIONS, type Direction, isDirection, parseWay } from "hearthwild/protocol";
import { z } from "zod";

/** The most characters in the name of an exit. */
export const LONGEST_WAY = 30;
const NAME = /^\p{L}[\p{L}\p{M}\p{N}' -]*(?<![ -])$/u;

/** Words that are one slip from a direction, and yet more likely meant. */
const REAL_WORDS =
  `forth worth mouth youth sooth nest vest best test rest jest pest zest lest wrest weft welt wet
  mast cast fast last past vast oast beast feast least yeast ease easy eat town gown dawn own sown
  mown downs drown`.split(/\s+/);

/** What makes another spelling of a direction, whose writer expects a way back. */
const ENDINGS = "wards?|wardly|ern|erly|bound";

/** Why an exit cannot go by what an author has written, if it cannot. */
export function faultOfWay(written: string): string | undefined {
  const way = parseWay(written);
  if (isDirection(way)) return undefined;
  // A town or a hospital may well have a "north ward".
  const word = way.replace(/[_-]| (?!ward$)/g, "");
  const meant = NEAR_MISS.test(word) && DIRECTIONS.find((each) => nearMissOf([each]).test(word));
  if (meant) return `"${written}" is no direction. Did you mean "${meant}"?`;
  // Two maps that have this key never compare as equal, so it could be neither exported nor merged.
  if (way === "constructor")
    return `An exit cannot be called "${written}". Write "the ${way}": players need not type "the".`;
  return NAME.test(way) && way.length <= LONGEST_WAY
    ? undefined
    : `"${written}" is no direction, and cannot name an exit. A name starts with a letter, and has at most ${LONGEST_WAY} letters, digits, spaces, hyphens and apostrophes.`;
}

/** A pattern for a direction with one letter wrong, missing or extra, or with two swapped. */
function slipsOf(direction: Direction): string {
  if (direction === "up") return "pu|uu+p+|upp+";
  const slips = [...direction].flatMap((letter, at) => {
    const [before, after] = [direction.slice(0, at), direction.slice(at + 1)];
    const swapped = after && before + after.charAt(0) + letter + after.slice(1);
    return [`${before}.?${after}`, `${before}.${letter}${after}`, swapped || `${direction}.`];
  });
  return slips.join("|");
}

function nearMissOf(directions: readonly Direction[]): RegExp {
  const meant = [...REAL_WORDS, ...DIRECTIONS].join("|");
  const misses = [...directions.map(slipsOf), `(${directions.join("|")})(${ENDINGS})`];
  return new RegExp(`^(?!(${meant})$)(?=[a-z]+$)(${misses.join("|")})$`);
}

/** The words that are more likely a mistyped direction than the name of an exit. */
export const NEAR_MISS = nearMissOf(DIRECTIONS);

/** The schema of a direction or the name of an exit, in any spelling. Read it with `parseWay`. */
export const writtenWay = z.string().refine((word) => faultOfWay(word) === undefined, {
  error: ({ input }) => faultOfWay(String(input)),
});

/** The schema of a direction or the name of an exit, spelt as an `Exit` has it. */
export const way = writtenWay.refine((word) => word === parseWay(word), {
  error: ({ input }) => `Write "${input}" as "${parseWay(String(input))}".`,
});
