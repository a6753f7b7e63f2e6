import ansi, { type CSPair } from "ansi-styles";
import { harmlessText, type Span, type Style, type TextEvent } from "hearthwild/protocol";
import wrapAnsi from "wrap-ansi";
import { nearerAscii } from "./ascii.ts";

/** What a terminal can show. */
export interface Screen {
  readonly colors: boolean;
  /** Absent where lines should not be wrapped, as in a pipe. */
  readonly columns?: number | undefined;
  /** It has said that it does not read UTF-8. */
  readonly prefersAscii?: boolean;
}

// The 16 standard colours, so that the reader's own theme keeps them legible.
const CODES: Readonly<Record<string, CSPair>> = {
  title: ansi.bold,
  exit: ansi.cyan,
  item: ansi.yellow,
  npc: ansi.magenta,
  player: ansi.blueBright,
  speech: ansi.cyanBright,
  command: ansi.underline,
  strong: ansi.bold,
  muted: ansi.dim,
  good: ansi.green,
  bad: ansi.red,
  warning: ansi.yellowBright,
  magic: ansi.magentaBright,
  red: ansi.red,
  green: ansi.green,
  yellow: ansi.yellow,
  blue: ansi.blue,
  magenta: ansi.magenta,
  cyan: ansi.cyan,
  "bright-red": ansi.redBright,
  "bright-green": ansi.greenBright,
  "bright-yellow": ansi.yellowBright,
  "bright-blue": ansi.blueBright,
  "bright-magenta": ansi.magentaBright,
  "bright-cyan": ansi.cyanBright,
  orange: ansi.yellow,
  pink: ansi.magentaBright,
  white: ansi.bold,
  grey: ansi.gray,
} satisfies Record<Style, CSPair>;

function renderSpan(span: Span, colors: boolean): string {
  if (typeof span === "string") return harmlessText(span);
  const { open = "", close = "" } = (colors && span.style && CODES[span.style]) || {};
  return open + harmlessText(span.text) + close;
}

/** A paragraph for a terminal, with "\n" between lines. The only escape codes in it are its styles. */
export function renderParagraph(
  { spans, preformatted, art }: Pick<TextEvent, "spans" | "preformatted" | "art">,
  { colors, columns, prefersAscii }: Screen,
): string {
  const styled = spans.map((span) => renderSpan(span, colors)).join("");
  const text = prefersAscii ? nearerAscii(styled) : styled;
  if (!columns || preformatted || art) return text;
  return text
    .split("\n")
    .map((line) => wrapLine(line, columns))
    .join("\n");
}

/** Wrapping trims spaces, so an indented line is wrapped narrower and indented again. */
function wrapLine(line: string, columns: number): string {
  const indent = " ".repeat(Math.min(Math.max(line.search(/[^ ]/), 0), Math.floor(columns / 2)));
  return wrapAnsi(line, columns - indent.length, { hard: true }).replace(/^/gm, indent);
}
