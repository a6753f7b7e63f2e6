import type { Location } from "../../content/finding.ts";
import { type Cursor, Malformed } from "./cursor.ts";
import { reflow, wordsIn } from "./prose.ts";

export interface Numbered {
  readonly vnum: number;
  readonly at: Location;
}

/** A room, a mobile or an object. */
export interface Scriptable extends Numbered {
  /** The vnums of its DG scripts. */
  readonly scripts: readonly number[];
}

/** What `look KEYWORD` shows. */
export interface Extra {
  readonly keywords: readonly string[];
  readonly description: string;
}

export interface RecordFormat<T> {
  readonly noun: string;
  readonly read: (cursor: Cursor, head: Numbered) => T;
}

const HEAD = /^#(\d{1,9})\s*~?$/;
const END = /^(\$~?|#99999)$/;
export const HEAD_OR_END = new RegExp(`${HEAD.source}|${END.source}`);

/** Adds a file's records to `found`. One that is malformed is reported, and reading goes on with the next. */
export function readRecords<T extends Numbered>(
  cursor: Cursor,
  { noun, read }: RecordFormat<T>,
  found: Map<number, T>,
): void {
  while (cursor.peek() !== undefined) {
    const line = cursor.line(`a ${noun}`);
    if (END.test(line)) break;
    const { at, position } = cursor;
    const vnum = Number(HEAD.exec(line)?.[1]);
    try {
      if (Number.isNaN(vnum)) cursor.unexpected(`# and the number of the next ${noun}`);
      const record = read(cursor, { vnum, at });
      const first = found.get(vnum)?.at;
      if (first)
        cursor.ledger.fault(
          at,
          `Skipped ${noun} ${vnum}: ${first.file}:${first.line} has that number already.`,
        );
      else found.set(vnum, record);
    } catch (error) {
      if (!(error instanceof Malformed)) throw error;
      const skipped = Number.isNaN(vnum) ? "" : `Skipped ${noun} ${vnum}, from line ${at.line}. `;
      cursor.ledger.fault(error.at, skipped + error.message);
      // A text that lacks its tilde may have swallowed the records after it.
      cursor.position = position;
      cursor.skipTo(HEAD_OR_END);
    }
  }
  omitRecords(cursor, "Files: records after the closing $", noun);
}

/** Counts the rest of a file's records without reading them. */
export function omitRecords(cursor: Cursor, cause: string, noun: string): void {
  for (cursor.skipTo(HEAD); cursor.peek() !== undefined; cursor.skipTo(HEAD)) {
    const head = cursor.line(noun);
    cursor.ledger.omit(cause, cursor.at, `${noun} ${head}`);
  }
}

export function readExtra(cursor: Cursor): Extra {
  return {
    keywords: wordsIn(cursor.text("an extra description's keywords")),
    description: cursor.colouredText("an extra description", reflow),
  };
}

export const SCRIPT_ATTACHED = "Resets: scripts and variables";

/** The vnums of the scripts that the next lines attach. */
export function readAttachments(cursor: Cursor): number[] {
  const vnums: number[] = [];
  while (/^T\s+\d+/.test(cursor.peek() ?? ""))
    vnums.push(Number.parseInt(cursor.line("a script").slice(1), 10));
  return vnums;
}
