import { STYLES, type Style, type StyledSpan } from "hearthwild/protocol";
import type { Paragraph, TextRange } from "../state/transcript.ts";
import { glyphEdge, measure } from "./cell-width.ts";
import { wrap } from "./wrap.ts";

/** One row of the terminal. */
export interface Row extends TextRange {
  readonly paragraph: Paragraph;
}

/** Styles take the palette's entries from here on, in the order of STYLES. */
const FIRST_COLOUR = 16;
const BOLD: readonly Style[] = ["title", "strong", "player"];

export function rowsOf(paragraph: Paragraph, columns: number): Row[] {
  let ranges = wrap(paragraph.text, columns);
  // A picture that is too wide is cropped: wrapped, it would be noise.
  if (paragraph.art)
    ranges = ranges.filter(({ start }) => /^\n?$/.test(paragraph.text[start - 1] ?? ""));
  if (paragraph.apart) ranges.unshift({ start: 0, end: 0 });
  return ranges.map((range) => ({ ...range, paragraph }));
}

/** The parts of the spans that fall within a range. */
export function spansWithin(spans: readonly StyledSpan[], { start, end }: TextRange): StyledSpan[] {
  let at = 0;
  return spans.flatMap((span) => {
    const text = span.text.slice(Math.max(0, start - at), Math.max(0, end - at));
    at += span.text.length;
    return text === "" ? [] : { ...span, text };
  });
}

/** The row's spans, each in whole glyphs: a change of style would part one in the terminal. */
function spansOf(row: Row): StyledSpan[] {
  const text = row.paragraph.text.slice(row.start, row.end);
  let end = 0;
  return spansWithin(row.paragraph.spans, row).map((span) => {
    const start = end;
    end += span.text.length;
    return { ...span, text: text.slice(glyphEdge(text, start), glyphEdge(text, end)) };
  });
}

/** The row as the terminal takes it. */
export function paint(row: Row): string {
  return spansOf(row)
    .map(({ text, style = row.paragraph.channel === "error" ? "warning" : undefined, command }) => {
      const codes = [
        style && STYLES.includes(style) && `38;5;${FIRST_COLOUR + STYLES.indexOf(style)}`,
        style && BOLD.includes(style) && "1",
        command && "4:4",
      ].filter(Boolean);
      return codes.length > 0 ? `\x1b[${codes.join(";")}m${text}\x1b[m` : text;
    })
    .join("");
}

export function spanAt(row: Row, column: number): StyledSpan | undefined {
  let right = 0;
  return spansOf(row).find((span) => {
    right += measure(span.text);
    return column < right;
  });
}
