import { CELL_RULES, cellsOf, joinsLast } from "./cell-rules.ts";

/** What a reader takes for one character, as string offsets. */
export interface Glyph {
  start: number;
  end: number;
  cells: number;
}

const ONLY_ASCII = /^[ -~]*$/;

/** Divides text by the terminal's own rules, so that the two cannot disagree. */
export function glyphsOf(text: string): Glyph[] {
  const glyphs: Glyph[] = [];
  let packed = 0;
  let end = 0;
  for (const character of text) {
    packed = CELL_RULES.charProperties(character.codePointAt(0) ?? 0, packed);
    const start = (joinsLast(packed) ? glyphs.pop()?.start : undefined) ?? end;
    end += character.length;
    glyphs.push({ start, end, cells: cellsOf(packed) });
  }
  return glyphs;
}

/** The width of text in the terminal's cells. */
export function measure(text: string): number {
  if (ONLY_ASCII.test(text)) return text.length;
  return glyphsOf(text).reduce((sum, { cells }) => sum + cells, 0);
}

/** The offset itself, or the end of the glyph that it would cut. */
export function glyphEdge(text: string, offset: number): number {
  // No ASCII character joins the one before it.
  if (offset === 0 || ONLY_ASCII.test(text.charAt(offset))) return offset;
  return glyphsOf(text).find(({ end }) => end >= offset)?.end ?? offset;
}
