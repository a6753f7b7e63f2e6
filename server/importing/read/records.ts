import type { Location } from "../../content/finding.ts";
import { type Cursor, Malformed } from "./cursor.ts";
import { passOverFields, passOverSection } from "./leftovers.ts";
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

const HEAD = /^#(\d{1,9})(?:\s+-?\d+)*\s*~?$/;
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
      passOverFields(cursor, "Files", "after a vnum", line.match(/(?<=\s)-?\d+/g) ?? []);
      const record = read(cursor, { vnum, at });
      const first = found.get(vnum)?.at;
      if (first) {
        const message = `Skipped ${noun} ${vnum}: ${first.file}:${first.line} has that number already.`;
        cursor.ledger.lose(noun, at, message, "Another has the same number.");
      } else {
        found.set(vnum, record);
        cursor.ledger.losses.read(noun);
      }
    } catch (error) {
      if (!(error instanceof Malformed)) throw error;
      const skipped = Number.isNaN(vnum) ? "" : `Skipped ${noun} ${vnum}, from line ${at.line}. `;
      if (line.startsWith("#"))
        cursor.ledger.lose(noun, error.at, skipped + error.message, error.reason);
      else cursor.ledger.fault(error.at, error.message);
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

/** Reads to the end of a record. `read` takes a section by its first line, or says that it cannot. */
export function readSections(
  cursor: Cursor,
  expected: string,
  read: (line: string) => boolean,
): Pick<Scriptable, "scripts"> {
  const scripts = readAttachments(cursor);
  for (; !/^(#|\$~?$)/.test(cursor.peek() ?? "$"); scripts.push(...readAttachments(cursor)))
    if (!read(cursor.line(expected))) cursor.unexpected(expected);
  return { scripts };
}

/** Reads what follows a record that is already whole, which no stray line can spoil. */
export function readTrailer(cursor: Cursor, type: string): Pick<Scriptable, "scripts"> {
  return readSections(cursor, "the next record", (line) => {
    if (!passOverSection(cursor, type, line, ATTACHMENT))
      cursor.ledger.omit(`${type}: stray lines`, cursor.at, line.slice(0, 60));
    return true;
  });
}

export function readExtra(cursor: Cursor): Extra {
  return {
    keywords: wordsIn(cursor.text("an extra description's keywords")),
    description: cursor.colouredText("an extra description", reflow),
  };
}

/** With a second number, a T line is a fork's own. */
const ATTACHMENT = /^T\s+\d+(?!\d|\s+-?\d)/;

/** The vnums of the scripts that the next lines attach. */
function readAttachments(cursor: Cursor): number[] {
  const vnums: number[] = [];
  while (ATTACHMENT.test(cursor.peek() ?? ""))
    vnums.push(Number.parseInt(cursor.line("a script").slice(1), 10));
  return vnums;
}
