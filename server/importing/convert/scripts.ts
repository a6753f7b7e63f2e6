import { TRIGGER_TYPES } from "../../circle/scripts/core/definition.ts";
import { Scripted } from "../../circle/scripts/core/scripted.ts";
import { parse } from "../../circle/scripts/language/program.ts";
import { lackedBy } from "../../circle/scripts/review/lacks.ts";
import { slipsIn } from "../../circle/scripts/review/slips.ts";
import type { Location } from "../../content/finding.ts";
import type { Ledger } from "../read/ledger.ts";
import type { Scriptable } from "../read/records.ts";
import type { CircleScript } from "../read/script.ts";
import type { Conversion, Yaml } from "./conversion.ts";
import type { Named } from "./key-directory.ts";

export function convertScript({ ledger }: Conversion, script: CircleScript): Yaml {
  const { name, sort, types, number, argument, code } = script;
  const known: readonly string[] = Object.values(TRIGGER_TYPES[sort]);
  review(
    ledger,
    script,
    types.filter((type) => !known.includes(type)),
  );
  return {
    name: name || undefined,
    for: sort,
    on: types.filter((type) => known.includes(type)),
    number,
    argument: argument || undefined,
    code: code.replace(/[ \t]+$/gm, ""),
  };
}

function review(ledger: Ledger, script: CircleScript, unknownTypes: readonly string[]): void {
  const { at, codeAt, code, sort, vnum } = script;
  const lineAt = (index: number): Location => ({ ...codeAt, line: codeAt.line + index });
  const lacked = parse(code).lines.map((line) => lackedBy(line, sort));
  const names = new Set([...unknownTypes.map((type) => `type ${type}`), ...lacked.flat()]);
  const firstLine = lacked.findIndex(({ length }) => length > 0);
  if (names.size === 0) ledger.count("scripts using only what we run");
  else
    ledger.omit(
      "DG scripts: use something that we do not run",
      firstLine < 0 ? at : lineAt(firstLine),
      `script ${vnum}: ${[...names].join(", ")}`,
    );
  for (const { line, message } of slipsIn(code, sort))
    ledger.omit(
      "DG scripts: lines that the real server passes over too",
      lineAt(line - 1),
      message,
    );
}

/** The behavior that attaches a record's scripts and those `added` to them, if there are any. */
export function scriptsBehavior(
  conversion: Conversion,
  record: Scriptable & Named,
  added: readonly number[] = [],
): Yaml {
  const scripts = [...new Set([...record.scripts, ...added])]
    .flatMap((vnum) => conversion.follow("scripts", vnum, "scripts", record.at) ?? [])
    .map((script) => conversion.directory.reference(script, record));
  return scripts.length > 0 ? { [Scripted.name]: { scripts } } : {};
}
