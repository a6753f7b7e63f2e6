import { harmlessLine } from "hearthwild/protocol";

export interface Location {
  readonly file: string;
  readonly line: number;
  readonly column: number;
}

/** A problem, pinned to its place in a file. */
export interface Finding {
  readonly at: Location;
  readonly message: string;
  readonly isWarning?: boolean;
}

/** Where a definition stands that is in no world file. */
export const IN_CODE: Location = startOf("The game's code");

/** Where a definition stands that only builders have made, or that the files have lost. */
export const IN_GAME: Location = startOf("Built in the game");

export function startOf(file: string): Location {
  return { file, line: 1, column: 1 };
}

export function formatLocation(at: Location): string {
  return at === IN_CODE || at === IN_GAME ? at.file : `${at.file}:${at.line}:${at.column}`;
}

export function duplicateKey(name: string, at: Location, first: Location): Finding {
  const message = `Duplicate "${name}": it is also at ${formatLocation(first)}. Rename or remove one.`;
  return { at, message };
}

/** One line for each, in the order of the files, with repeats left out. */
export function formatFindings(findings: readonly Finding[]): string[] {
  const sorted = findings.toSorted(
    (a, b) =>
      a.at.file.localeCompare(b.at.file) || a.at.line - b.at.line || a.at.column - b.at.column,
  );
  return [
    ...new Set(
      sorted.map(({ at, message, isWarning }) =>
        harmlessLine(`${formatLocation(at)}: ${isWarning ? "warning: " : ""}${message}`),
      ),
    ),
  ];
}
