/** The styles that are an author's choice of colour. Each transport picks a shade that can be read. */
export const COLOURS = [
  "red",
  "green",
  "yellow",
  "blue",
  "magenta",
  "cyan",
  "bright-red",
  "bright-green",
  "bright-yellow",
  "bright-blue",
  "bright-magenta",
  "bright-cyan",
  "orange",
  "pink",
  "white",
  "grey",
] as const;

/** A style that is a colour, such as `red` or `bright-blue`. */
export type Colour = (typeof COLOURS)[number];

/** What a piece of text means. Each transport chooses how that looks; an unknown style is plain. */
export const STYLES = [
  "title",
  "exit",
  "item",
  "npc",
  "player",
  "speech",
  "command",
  "strong",
  "muted",
  "good",
  "bad",
  "warning",
  "magic",
  ...COLOURS,
] as const;

/** What a piece of text means, such as `speech` or `warning`. A client chooses how that looks. */
export type Style = (typeof STYLES)[number];

/** A piece of text that has a style, or can be clicked. */
export interface StyledSpan {
  readonly text: string;
  readonly style?: Style;
  /** Makes the span clickable: the line that a click sends. */
  readonly command?: string;
  /** To be shown, but left out of any log. */
  readonly secret?: boolean;
}

/** One piece of a paragraph, plain or styled. */
export type Span = string | StyledSpan;

/** The words of some spans, without their styles and links. */
export function plainText(spans: readonly Span[]): string {
  return spans.map((span) => (typeof span === "string" ? span : span.text)).join("");
}

/** What follows an escape, with the longer forms first. */
const AFTER_ESCAPE = [
  // The function keys of Linux's console, and rxvt's shifted keys, which break the rule below.
  String.raw`\[\[[A-E]|\[\d+\$(?![py])`,
  // CSI: most keys, colours, and the brackets of a paste. The end of the line may cut it short.
  String.raw`\[[0-?]*[ -/]*(?:[@-~]|$)`,
  // SS3: F1 to F4, the keypad, and the arrows in application mode.
  String.raw`O[\d;]*[@-~]`,
  // OSC and the other strings: titles, links, and a terminal's answers.
  String.raw`[\]PX^_][^\x07\x1b\x9c]*(?:[\x07\x9c]|\x1b\\)`,
  // A choice of character set.
  "[()][0AB]",
  // Alt and a key.
  String.raw`\P{Cc}`,
];
const ESCAPE_SEQUENCE = new RegExp(
  String.raw`\x1b(?:${AFTER_ESCAPE.join("|")})?|\x9b[0-?]*[ -/]*[@-~]`,
  "gu",
);
const BREAKS = /[\t\n\v\f\r\u0085\u2028\u2029]/g;
const UNPRINTABLE = /[\p{Cc}\p{Cs}\p{Bidi_Control}]/gu;
/** What is drawn on the letter before it: marks, the vowels and finals of Hangul, and what is invisible. */
const PILE = /[\p{M}\p{Cf}\p{DI}\u1160-\u11ff\ud7b0-\ud7ff]{3,}/gu;
const INVISIBLE = /[\p{Cf}\p{DI}]/u;
/** These go on any letter, and stack without end. A script's own marks have their places. */
const ACCENT = /\p{Script=Inherited}/u;
/** A Tibetan stack has up to eight marks, and a region's flag up to eight invisible tags. */
const MOST_ON_A_LETTER = { accents: 4, marks: 8, invisible: 8, alike: 2 };

/** @internal Removes a terminal's sequences whole, so that their parameters do not linger as litter. */
export function withoutEscapes(text: string): string {
  return text.replace(ESCAPE_SEQUENCE, "");
}

/** @internal One line of text that cannot clear, recolour, reorder, smear or forge anything on a screen. */
export function harmlessLine(line: string): string {
  return withoutEscapes(line).replace(BREAKS, " ").replace(UNPRINTABLE, "").replace(PILE, thinned);
}

/** @internal As {@link harmlessLine}, for text whose line breaks are meant. */
export function harmlessText(text: string): string {
  return text.split(/\r?\n/).map(harmlessLine).join("\n");
}

/** Keeps as much of a pile as real writing puts on one letter. */
function thinned(pile: string): string {
  const room = { ...MOST_ON_A_LETTER };
  const kept: string[] = [];
  for (const char of pile) {
    const fits = INVISIBLE.test(char)
      ? room.invisible-- > 0
      : kept.filter((other) => other === char).length < room.alike &&
        (!ACCENT.test(char) || room.accents-- > 0) &&
        room.marks-- > 0;
    if (fits) kept.push(char);
  }
  return kept.join("");
}
