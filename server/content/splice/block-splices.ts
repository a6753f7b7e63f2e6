import {
  aboveLines,
  columnOf,
  indented,
  lineStart,
  nextLine,
  pastBlankLines,
  pastInnerComments,
  skip,
  startsLine,
  wouldJoinText,
} from "./lines.ts";
import { type BlockPlace, blockEntry } from "./new-text.ts";
import type { Rearrangement } from "./rearrangement.ts";
import { deletion, insertion, type Splice } from "./splices.ts";
import type { WrittenEntry } from "./written-entries.ts";

const BLANK = /^[ \t]*$/;
const COMMENT = /^[ \t]*#/;

/** Adds and removes entries of a collection that has a line for each. */
export function blockSplices(
  text: string,
  change: Rearrangement,
  place: BlockPlace,
  isTop: boolean,
): Splice[] {
  const { written, kept, added } = change;
  const isSpaced = !isTop && isSpacedOut(text, written);
  const additions = [...added].map(([previous, values]) => {
    const at = previous ? belowEntry(text, previous) : aboveEntry(text, written[0]);
    const forbidsBlockText = wouldJoinText(text, at, place.column);
    const entries = values.map((value) =>
      indented(blockEntry(value, { ...place, forbidsBlockText }), place.column),
    );
    if (!previous) return atTop(text, at, change, entries, isSpaced);
    const isApart = (lines: string): boolean => isSpaced || (isTop && /^\S+:\n/.test(lines));
    return insertion(at, entries.map((lines) => (isApart(lines) ? `\n${lines}` : lines)).join(""));
  });
  const removals = written.flatMap((entry, index) =>
    kept.has(entry) ? [] : [removal(text, change, entry, index)],
  );
  return [...additions, ...removals];
}

/** The start of the first line that is no part of an entry. */
function belowEntry(text: string, { start, end }: WrittenEntry): number {
  return pastInnerComments(text, nextLine(text, end), columnOf(text, start));
}

/** Whether most entries have a blank line between them. */
function isSpacedOut(text: string, entries: readonly WrittenEntry[]): boolean {
  const gaps = entries
    .slice(1)
    .map(({ start }, index) => text.slice(entries[index]?.end, start))
    .filter((between) => /\n[ \t]*\n/.test(between));
  return gaps.length > 0 && gaps.length * 2 >= entries.length - 1;
}

/** Above its comments too, which it keeps. */
function aboveEntry(text: string, entry: WrittenEntry | undefined): number {
  const start = entry?.start ?? 0;
  return startsLine(text, start) ? aboveLines(text, lineStart(text, start), COMMENT) : start;
}

function atTop(
  text: string,
  start: number,
  { written: [first], kept }: Rearrangement,
  entries: readonly string[],
  isSpaced: boolean,
): Splice {
  const gap = isSpaced ? "\n" : "";
  const lines = entries.join(gap);
  if (startsLine(text, start)) return insertion(start, kept.size > 0 ? lines + gap : lines);
  // The first entry shares the line of a list's dash, and the new ones take its place there.
  const isPushedDown = first !== undefined && kept.has(first);
  const rest = isPushedDown ? `\n${" ".repeat(columnOf(text, start))}` : "";
  return insertion(start, lines.trimStart().slice(0, -1) + rest);
}

/** Comments above an entry stay, since they may speak of its neighbours too. */
function removal(text: string, change: Rearrangement, entry: WrittenEntry, index: number): Splice {
  const { written, kept, added } = change;
  const below = belowEntry(text, entry);
  if (!startsLine(text, entry.start)) {
    const next = written[index + 1];
    const canMoveUp =
      next && kept.has(next) && !added.has(undefined) && skip(text, below, / */) === next.start;
    return deletion(entry.start, canMoveUp ? next.start : below - 1);
  }

  // One of the gaps around it goes too, so that none is doubled.
  const top = lineStart(text, entry.start);
  const pastGap = pastBlankLines(text, below);
  const [firstKept] = kept.keys();
  const isLast = index === written.length - 1;
  const isLeading = entry.start < (firstKept?.start ?? text.length);
  if (isLeading) return deletion(top, isLast ? below : pastGap);
  return deletion(isLast || pastGap > below ? aboveLines(text, top, BLANK) : top, below);
}
