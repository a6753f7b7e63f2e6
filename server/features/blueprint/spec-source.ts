import { NO_AREA, parseKey } from "../../engine/compiler/definitions.ts";
import { groupBy } from "../../engine/core/group-by.ts";
import type { SpecSource } from "../../engine/kinds/catalog.ts";
import type { AttributeSpec } from "../../engine/kinds/specs.ts";
import type { Blueprint } from "./blueprint.ts";

/** Gives a catalog the definitions of a blueprint. Only kinds can need a load, since outlines have the rest. */
export function specsOf(blueprint: Blueprint): SpecSource {
  const listed = new Map<string, Map<string, string[]>>();
  /** By id, the keys of a type. An attribute may have one in the code, and one in an area. */
  const keysOf = (type: string): Map<string, string[]> => {
    const inCode = (): string[] =>
      [...blueprint.definitionsIn(NO_AREA).keys()].filter((key) => key.startsWith(`${type}:`));
    const keys =
      listed.get(type) ??
      groupBy([...inCode(), ...blueprint.outlines.sharedKeys(type)], (key) => parseKey(key).id);
    listed.set(type, keys);
    return keys;
  };
  return {
    idsOf: (type) => [...keysOf(type).keys()].filter((id) => get(type, id) !== undefined),
    get,
  };

  function get(type: string, id: string): unknown {
    if (type === "attribute") {
      const specs = (keysOf(type).get(id) ?? []).flatMap((key) => blueprint.spec(key) ?? []);
      return (specs as AttributeSpec[]).reduce<AttributeSpec | undefined>(addedTo, undefined);
    }
    const key = `${type}:${id}`;
    return blueprint.has(key)
      ? blueprint.spec(key)
      : blueprint.compiler.retired(key, blueprint.library.catalog);
  }
}

/** Declaring a standard attribute again adds to it, so a world can have shapes of its own. */
function addedTo(standard: AttributeSpec | undefined, added: AttributeSpec): AttributeSpec {
  return standard
    ? { ...standard, ...added, values: { ...standard.values, ...added.values } }
    : added;
}
