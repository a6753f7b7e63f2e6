import type { Cursor } from "./cursor.ts";

// Forks add to Circle's format far more often than they change it. What they add is counted here.

/** A letter, perhaps with numbers after it, or a line of numbers alone. */
const SECTION = /^(?:([A-Za-z])\d*(?:\s+-?\d.*)?|-?\d+(?:\s+-?\d+)*)$/;
/** The next record, or the end of the file. */
const BOUNDARY = /^(#\d|\$~?$)/;
const END_OF_PROGRAM = /^(\|$|#\d+\s*$|\$~?$)/;
/** How forks write that a field is not in use. */
const UNSET = /^(0|-1)$/;

/** Counts the fields that Circle does not have on the line just read, unless none is in use. */
export function passOverFields(
  cursor: Cursor,
  type: string,
  where: string,
  fields: readonly (string | number)[],
): void {
  if (fields.some((field) => !UNSET.test(String(field))))
    cursor.ledger.omitEach(`${type}: numbers that Circle does not have`, cursor.at, [where]);
}

/**
 * Counts the section that starts with the line just read, and goes on to the next that is `known`.
 * @returns false if that line starts no section, as when a text lacks its tilde.
 */
export function passOverSection(
  cursor: Cursor,
  type: string,
  line: string,
  known: RegExp,
): boolean {
  if (line.startsWith(">")) {
    cursor.ledger.omit(`${type}: MOBprograms`, cursor.at, line.slice(0, 60));
    cursor.skipTo(END_OF_PROGRAM);
    if (cursor.peek() === "|") cursor.line("the end of the programs");
    return true;
  }
  const section = SECTION.exec(line);
  if (!section) return false;
  const name = /^D\d+$/.test(line) ? line : (section[1] ?? "bare numbers");
  if (!line.split(/\s+/).every((field) => UNSET.test(field)))
    cursor.ledger.omitEach(`${type}: sections that Circle does not have`, cursor.at, [name]);
  // Another letter is counted by itself, but lines of numbers and of text belong to this one.
  cursor.skipTo(new RegExp(`${known.source}|${BOUNDARY.source}|^>|^[A-Z](\\s+-?\\d.*)?$`));
  return true;
}
