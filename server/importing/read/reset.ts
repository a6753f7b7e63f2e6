import type { Location } from "../../content/finding.ts";
import { type Cursor, leadingNumbers } from "./cursor.ts";
import { passOverFields } from "./leftovers.ts";
import { HEAD_OR_END } from "./records.ts";

export interface CircleReset {
  readonly at: Location;
  /** `?` stands for a line that could not be read, since those that depend on it must not run. */
  readonly command: string;
  /** It runs only if the one before it did. */
  readonly isConditional: boolean;
  readonly args: readonly number[];
  /** What a V sets. */
  readonly variable?: { readonly name: string; readonly value: string };
}

/** With the if-flag. */
const NUMBERS_IN: Readonly<Record<string, number>> = {
  M: 4,
  O: 4,
  G: 3,
  E: 4,
  P: 4,
  D: 4,
  R: 3,
  T: 3,
  V: 4,
};
const VARIABLE = /^V(?:\s+-?\d+){4}\s+(\S+)\s+(.+)/;
/** Many forks add the chance that a reset runs. */
const CERTAIN = 100;

export function readResets(cursor: Cursor): CircleReset[] {
  const resets: CircleReset[] = [];
  while (!HEAD_OR_END.test(cursor.peek() ?? "$")) {
    const line = cursor.line("a reset");
    if (line === "S") break;
    const unread = { at: cursor.at, command: "?", isConditional: false, args: [] };
    resets.push(resetIn(cursor, line) ?? unread);
  }
  return resets;
}

function resetIn(cursor: Cursor, line: string): CircleReset | undefined {
  const { at, ledger } = cursor;
  const command = line.charAt(0);
  const [ifFlag, ...args] = leadingNumbers(line.slice(1));
  const [, name, value = ""] = VARIABLE.exec(line) ?? [];
  // Forks without DG scripts have other uses for these two letters.
  const isForeign = "TV".includes(command) && ((args[0] ?? 0) > 2 || (command === "V" && !name));
  const wanted = isForeign ? undefined : NUMBERS_IN[command];

  if (!wanted && /^[A-Za-z]\s+-?\d/.test(line)) {
    ledger.omitEach("Resets: letters that Circle does not have", at, [command]);
    return undefined;
  }
  if (!wanted || args.length + 1 < wanted) {
    const expected = wanted ? `${wanted} numbers after ${command}` : "a letter and numbers, or S";
    const message = `Skipped a reset. Expected ${expected}, but found "${line.slice(0, 60)}".`;
    ledger.lose("reset", at, message, `Expected ${expected}.`);
    return undefined;
  }
  const added = name ? [] : args.slice(command === "T" ? wanted : wanted - 1);
  const uncertain = added.filter((number) => number !== CERTAIN);
  passOverFields(cursor, "Resets", `after ${command}`, uncertain);
  ledger.losses.read("reset");
  return {
    at,
    command,
    isConditional: ifFlag !== 0,
    args,
    variable: name ? { name, value } : undefined,
  };
}
