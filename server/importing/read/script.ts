import { SORTS, type Sort, TRIGGER_TYPES } from "../../circle/scripts/core/definition.ts";
import type { Location } from "../../content/finding.ts";
import type { Cursor } from "./cursor.ts";
import { readFlags } from "./flags.ts";
import { oneLine } from "./prose.ts";
import type { Numbered } from "./records.ts";

export interface CircleScript extends Numbered {
  readonly name: string;
  readonly sort: Sort;
  /** One that Circle does not have is named by its bit. */
  readonly types: readonly string[];
  readonly number: number;
  readonly argument: string;
  readonly code: string;
  /** Where the code's first line is. */
  readonly codeAt: Location;
}

export function readScript(cursor: Cursor, head: Numbered): CircleScript {
  const name = oneLine(cursor.text("the script's name"));
  const expected = "0, 1 or 2 for what it is attached to, its trigger types, and a number";
  const [first, flags = "", third = "0"] = cursor.line(expected).split(/\s+/);
  const sort = SORTS[cursor.integer(first, expected)] ?? cursor.unexpected(expected);
  const byLetter: Readonly<Record<string, string>> = TRIGGER_TYPES[sort];
  const names = [..."abcdefghijklmnopqrstuvwxyz"].map((letter) => byLetter[letter] ?? letter);
  const types = readFlags(cursor, [flags], names);
  const number = cursor.integer(third, expected);
  const argument = cursor.rawText("the script's argument").trim();
  const codeAt = { ...cursor.at, line: cursor.position + 1 };
  const code = cursor.rawText("the script's lines");
  return { ...head, name, sort, types, number, argument, code, codeAt };
}
