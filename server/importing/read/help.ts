import { basename } from "node:path";
import type { Location } from "../../content/finding.ts";
import { withoutColour } from "./colour.ts";
import type { Cursor } from "./cursor.ts";

export interface CircleHelp {
  readonly at: Location;
  readonly keywords: readonly string[];
  readonly isForStaff: boolean;
  /** With Circle's codes. */
  readonly text: string;
}

/** The lowest level of an immortal. */
export const IMMORTAL = 31;

/** Each entry is a line of keywords, its text, and a line that starts with #, where tbaMUD puts a level. */
export function readHelp(cursor: Cursor): CircleHelp[] {
  const entries: CircleHelp[] = [];
  for (
    let head = cursor.rawLine();
    head !== undefined && !head.startsWith("$");
    head = cursor.rawLine()
  ) {
    if (head.trim() === "") continue;
    const { at } = cursor;
    const lines: string[] = [];
    let line = cursor.rawLine();
    for (; line !== undefined && !line.startsWith("#"); line = cursor.rawLine()) lines.push(line);
    if (line === undefined) cursor.ledger.fault(at, "No line with a # ends this entry of help.");
    // CircleMUD 3 has no levels, but keeps the immortals' entries in a file of their own.
    const level = /^#\s*(\d+)/.exec(line ?? "")?.[1];
    const isForStaff = level ? Number(level) >= IMMORTAL : basename(at.file).startsWith("wiz");
    entries.push({ at, keywords: keywordsIn(head), isForStaff, text: lines.join("\n") });
  }
  return entries;
}

function keywordsIn(line: string): string[] {
  const words =
    withoutColour(line)
      .toLowerCase()
      .match(/"[^"]+"|\S+/g) ?? [];
  return [...new Set(words.map((word) => word.replace(/^"(.+)"$/, "$1").trim()))].filter(Boolean);
}
