import { asPlainWords } from "../../circle/text/colour.ts";

/** What starts a colour code: in tbaMUD, in the forks, and in a world that has none. */
export const COLOUR_SIGNS = ["@", "&", "{", "^", "/c", "none"] as const;
export type ColourSign = (typeof COLOUR_SIGNS)[number];

const FORKS = ["&", "{", "^", "/c"] as const;
/** In the order of a terminal's numbers. */
const ANSI_LETTERS = "drgybmcw";
const HUE = "[rRgGyYbBmMcCwW]";
const RESET = "[nNxX0]";
// biome-ignore format: a table
const FORK_LETTERS: Readonly<Record<string, string>> = {
  x: "n", X: "n", 0: "n", d: "n", p: "m", P: "M", l: "D", L: "D", z: "D",
  1: "r", 2: "g", 3: "y", 4: "b", 5: "m", 6: "c", 7: "w",
};
/** Fewer could be chance, as in an address on the web. */
const ENOUGH_TO_TELL = 2;
// biome-ignore lint/suspicious/noControlCharactersInRegex: some builders pasted terminal colours in
const ANSI_COLOUR = /\x1b\[([\d;]*)m/g;

/** The sign of a file's codes. It is a fork's if colours are turned on and off again with that. */
export function colourSignIn(content: string): ColourSign {
  const uses = (sign: string): number =>
    content.match(new RegExp(`\\${sign}\\+?${HUE}[^~]{1,400}?\\${sign}${RESET}`, "g"))?.length ?? 0;
  return FORKS.find((sign) => uses(sign) >= Math.max(ENOUGH_TO_TELL, uses("@") + 1)) ?? "@";
}

/** Rewrites a file so that all its colours are tbaMUD's codes, which alone are read from there on. */
export function withUsualCodes(content: string, sign: ColourSign): string {
  const escaped = sign === "@" ? content : asPlainWords(content);
  return fromAnsi(sign === "@" || sign === "none" ? escaped : fromFork(escaped, sign));
}

/** tbaMUD also starts a code with a tab. In a text that never turns colour off again, a tab is only a tab. */
export function withoutTabCodes(written: string): string {
  return written.includes("\tn") ? written.replace(/\t(?=[\w[+=()-])/g, "@") : written;
}

function fromFork(content: string, sign: string): string {
  // A doubled sign is left as it is, since `&&` is a script's "and".
  const code = new RegExp(`\\${sign}(?:\\${sign}|\\+?(${HUE}|${RESET}|[1-7dDkKlLoOpPz]))`, "g");
  return content.replace(code, (written, letter?: string) =>
    letter ? `@${FORK_LETTERS[letter] ?? letter}` : written,
  );
}

function fromAnsi(content: string): string {
  let [letter, isBold] = ["n", false];
  return content.replace(ANSI_COLOUR, (_code, numbers: string) => {
    // What follows 38 or 48 is a colour of a larger palette, which is passed over.
    for (const number of numbers
      .replace(/;?[34]8;.*/, ";5")
      .split(";")
      .map(Number)) {
      if (number === 0 || number === 39) letter = "n";
      if (number === 0 || number === 1 || number === 22) isBold = number === 1;
      if (number >= 30 && number < 38) letter = ANSI_LETTERS.charAt(number - 30);
      if (number >= 90 && number < 98) letter = ANSI_LETTERS.charAt(number - 90).toUpperCase();
    }
    return `@${isBold ? letter.toUpperCase() : letter}`;
  });
}
