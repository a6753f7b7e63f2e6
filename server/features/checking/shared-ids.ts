import { areaIn, type Problem, spotOfKey } from "../../engine/compiler/definitions.ts";
import { groupBy } from "../../engine/core/group-by.ts";
import type { DefinitionType } from "../../engine/schema/definition-type.ts";
import type { Blueprint } from "../blueprint/blueprint.ts";

/** Finds the entries of a section that its `idOf` cannot tell apart. With `types`, it reads only those sections. */
export function sharedIds({ rules, library }: Blueprint, types?: ReadonlySet<string>): Problem[] {
  return [...rules.definitionTypes.values()].flatMap((type) =>
    type.idOf && (types?.has(type.name) ?? true) ? clashesAmong(type, library.all(type)) : [],
  );
}

function clashesAmong(type: DefinitionType, entries: ReadonlyMap<string, unknown>): Problem[] {
  const idOf = (key: string): string | undefined =>
    type.idOf?.(key.replace(`${areaIn(key)}/`, ""), entries.get(key));
  return [...groupBy([...entries.keys()].sort(), idOf)].flatMap(([id, [first, ...others]]) =>
    others.map((key) => ({
      ...spotOfKey(`${type.name}:${key}`),
      other: spotOfKey(`${type.name}:${first}`),
      message: `The ${type.section} "${first}" and "${key}" are both known as "${id}". Give the newer one another key or \`id\`.`,
    })),
  );
}
