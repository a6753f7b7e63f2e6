import { harmlessText, type Span, type Style, type TextEvent } from "hearthwild/protocol";
import wrapAnsi from "wrap-ansi";

/** What a terminal can show. */
export interface Screen {
  readonly colors: boolean;
  /** Absent where lines should not be wrapped, as in a pipe. */
  readonly columns?: number | undefined;
}

// The 16 standard colours, so that the reader's own theme keeps them legible.
const SGR: ReadonlyMap<string, readonly [on: number, off: number]> = new Map(
  Object.entries({
    title: [1, 22],
    exit: [36, 39],
    item: [33, 39],
    npc: [35, 39],
    player: [94, 39],
    speech: [96, 39],
    command: [4, 24],
    strong: [1, 22],
    muted: [2, 22],
    good: [32, 39],
    bad: [31, 39],
    warning: [93, 39],
    magic: [95, 39],
  } satisfies Record<Style, [number, number]>),
);

function renderSpan(span: Span, colors: boolean): string {
  if (typeof span === "string") return harmlessText(span);
  const text = harmlessText(span.text);
  const codes = colors && span.style ? SGR.get(span.style) : undefined;
  return codes ? `\x1b[${codes[0]}m${text}\x1b[${codes[1]}m` : text;
}

/** A paragraph for a terminal, with "\n" between lines. The only escape codes in it are its styles. */
export function renderParagraph(
  { spans, preformatted, art }: Pick<TextEvent, "spans" | "preformatted" | "art">,
  { colors, columns }: Screen,
): string {
  const text = spans.map((span) => renderSpan(span, colors)).join("");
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
