import type { Habits } from "./habits.ts";
import { columnOf, indented, lineStart, nextLine, skip, startsLine } from "./lines.ts";
import { flowEntry } from "./new-text.ts";
import type { Rearrangement } from "./rearrangement.ts";
import { deletion, insertion, type Splice } from "./splices.ts";
import type { WrittenEntry } from "./written-entries.ts";

const SPACE_AND_COMMENTS = /(?:\s|#[^\n]*)*/;

/** Adds and removes entries between brackets. At least one entry must stay. */
export function flowSplices(text: string, change: Rearrangement, habits: Habits): Splice[] {
  const { written, kept, added } = change;
  const [firstKept] = kept.keys();
  const lastKept = [...kept.keys()].at(-1);
  if (!firstKept || !lastKept) return [];

  const additions = [...added].flatMap(([previous, values]) => {
    const entries = values.map((value) => flowEntry(value, habits));
    return previous ? after(text, previous, entries) : [before(text, firstKept, entries)];
  });
  const removals = written.flatMap((entry, index) =>
    kept.has(entry) ? [] : removal(text, entry, written[index - 1], entry.start > lastKept.start),
  );
  return [...additions, ...removals];
}

function before(text: string, entry: WrittenEntry, entries: readonly string[]): Splice {
  if (!hasOwnLines(text, entry)) return insertion(entry.start, `${entries.join(", ")}, `);
  const lines = indented(`${entries.join(",\n")},\n`, columnOf(text, entry.start));
  return insertion(lineStart(text, entry.start), lines);
}

function after(text: string, entry: WrittenEntry, entries: readonly string[]): Splice[] {
  if (!hasOwnLines(text, entry)) return [insertion(entry.end, `, ${entries.join(", ")}`)];
  const hasComma = commaAfter(text, entry) !== undefined;
  const lines = `${entries.join(",\n")}${hasComma ? "," : ""}\n`;
  return [
    insertion(entry.end, hasComma ? "" : ","),
    insertion(nextLine(text, entry.end), indented(lines, columnOf(text, entry.start))),
  ];
}

function removal(
  text: string,
  entry: WrittenEntry,
  previous: WrittenEntry | undefined,
  isTrailing: boolean,
): Splice[] {
  const { start, end } = entry;
  if (hasOwnLines(text, entry)) return [deletion(lineStart(text, start), nextLine(text, end))];
  if (isTrailing && previous && /^\s*,\s*$/.test(text.slice(previous.end, start)))
    if (!hasOwnLines(text, previous)) return [deletion(previous.end, end)];
  const comma = commaAfter(text, entry);
  if (comma === undefined) return [deletion(start, end)];
  return [deletion(start, end), deletion(comma, skip(text, comma + 1, / +(?![ #])/))];
}

/** Nothing shares its lines but its comma and a comment. */
function hasOwnLines(text: string, entry: WrittenEntry): boolean {
  const below = nextLine(text, entry.end);
  return (
    startsLine(text, entry.start) &&
    /^[ \t]*,?[ \t]*(?:#[^\n]*)?\n$/.test(text.slice(entry.end, below)) &&
    (commaAfter(text, entry) ?? 0) < below
  );
}

function commaAfter(text: string, { end }: WrittenEntry): number | undefined {
  const next = skip(text, end, SPACE_AND_COMMENTS);
  return text[next] === "," ? next : undefined;
}
