import type { Span } from "hearthwild";
import { type Colour, plainText } from "hearthwild/protocol";

// biome-ignore format: a table
const BY_LETTER: Readonly<Record<string, Colour>> = {
  r: "red", R: "bright-red", g: "green", G: "bright-green", y: "yellow", Y: "bright-yellow",
  b: "blue", B: "bright-blue", m: "magenta", M: "bright-magenta", c: "cyan", C: "bright-cyan",
  a: "cyan", A: "bright-cyan", o: "orange", O: "orange", p: "pink", P: "pink",
  d: "grey", D: "grey", k: "grey", K: "grey", W: "white", 1: "cyan", 2: "bright-cyan", 3: "white",
};
/** Dark white is what a terminal shows anyway. */
const PLAIN = ["n", "N", "w"];
/** By which of blue (1), green (2) and red (4) are strong. */
const HUES = "wbgcrmyw";

const CODE = String.raw`\[[fFbB][0-5]{3}\]|<\/?send[^>\n]*>|[nNdDaArRgGyYbBmMcCwWoOpPkKul0-3_+=()-]`;
/** A doubled at-sign, the at-sign of an e-mail address, or a code. */
const MARK = new RegExp(String.raw`@[@*]|(?<=\w)@(?=[\w-]{2,}\.[a-z]{2})|[@\t](${CODE})`, "g");

/** Circle's text, with its colour codes, as a message. Backgrounds, underlining and blinking are dropped. */
export function coloured(written: string): Span[] {
  const spans: Span[] = [];
  let style: Colour | undefined;
  let text = "";
  const endSpan = (): void => {
    if (text !== "") spans.push(style ? { text, style } : text);
    text = "";
  };
  for (const [place, piece] of written.split(MARK).entries()) {
    if (place % 2 === 0 || piece === undefined) text += piece ?? "@";
    else {
      const letter = letterOf(piece);
      const next = PLAIN.includes(letter) ? undefined : (BY_LETTER[letter] ?? style);
      if (next !== style) endSpan();
      style = next;
    }
  }
  endSpan();
  return spans;
}

/** Circle's text without its colour codes. */
export function uncoloured(written: string): string {
  return plainText(coloured(written));
}

/** Words that `coloured` gives back as they are. */
export function asPlainWords(words: string): string {
  return words.replaceAll("@", "@@");
}

/** `[F520]` gives red, green and blue from 0 to 5, and stands for the nearest of the letters. */
function letterOf(code: string): string {
  if (!/^\[f/i.test(code)) return code;
  const [red = 0, green = 0, blue = 0] = [...code.slice(2, 5)].map(Number);
  const most = Math.max(red, green, blue);
  if (most < 2) return "D";
  const isStrong = (level: number): number => Number(level * 3 >= most * 2);
  const letter = HUES.charAt(isStrong(red) * 4 + isStrong(green) * 2 + isStrong(blue));
  return most > 3 ? letter.toUpperCase() : letter;
}
