import { TRIGGER_TYPES } from "../../circle/scripts/core/definition.ts";
import { Scripted } from "../../circle/scripts/core/scripted.ts";
import type { Scriptable } from "../read/records.ts";
import type { CircleScript } from "../read/script.ts";
import type { Conversion, Yaml } from "./conversion.ts";
import type { Named } from "./key-directory.ts";

export function convertScript({ ledger }: Conversion, script: CircleScript): Yaml {
  const { name, sort, types, number, argument, code, at } = script;
  const known: readonly string[] = Object.values(TRIGGER_TYPES[sort]);
  const unknown = types.filter((type) => !known.includes(type));
  ledger.omitEach("DG scripts: trigger types", at, unknown);
  return {
    name: name || undefined,
    for: sort,
    on: types.filter((type) => known.includes(type)),
    number,
    argument: argument || undefined,
    code: code.replace(/[ \t]+$/gm, ""),
  };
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
