import type { TextRange } from "../state/transcript.ts";
import { glyphsOf, measure } from "./cell-width.ts";

/** Breaks text into rows at spaces and line ends. Only a word wider than a row is cut. */
export function wrap(text: string, columns: number): TextRange[] {
  const rows: TextRange[] = [];
  let start = 0;
  let end = 0;
  let used = 0;
  const breakAt = (next: number): void => {
    rows.push({ start, end });
    start = end = next;
    used = 0;
  };
  const append = (piece: string, at: number, width: number): void => {
    if (used + (at - end) + width > columns) {
      if (end > start) breakAt(at);
      else start = end = at;
    }
    used += at - end + width;
    end = at + piece.length;
  };
  for (const { 0: word, index } of text.matchAll(/\n|[^ \n]+/g)) {
    const width = measure(word);
    if (word === "\n") breakAt(index + 1);
    else if (width <= columns) append(word, index, width);
    else
      for (const glyph of glyphsOf(word))
        append(word.slice(glyph.start, glyph.end), index + glyph.start, glyph.cells);
  }
  breakAt(text.length);
  return rows;
}
