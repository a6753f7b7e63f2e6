import { type Definitions, parseKey } from "../engine/compiler/definitions.ts";
import type { DefinitionType } from "../engine/schema/definition-type.ts";
import { byCodeUnit, inOrder, shortRoom } from "./export-tidy.ts";
import { toYaml } from "./export-yaml.ts";
import type { Source } from "./read-sources.ts";

const MAX_FILE_NAME_LENGTH = 60;

/**
 * Authored definitions as world files, one for each area. Equal definitions give equal bytes.
 * No file gets one of the `takenNames`.
 */
export function exportWorld(
  allTypes: ReadonlyMap<string, DefinitionType>,
  definitions: Definitions,
  takenNames: readonly string[] = [],
): Source[] {
  const types = [...allTypes.values()].filter(({ name }) => name !== "area");
  const all = [...definitions]
    .sort(([a], [b]) => byCodeUnit(a, b))
    .map(([key, value]) => ({ ...parseKey(key), value }));
  const taken = new Set(takenNames.map((name) => name.toLowerCase()));

  return all
    .filter(({ type }) => type === "area")
    .map(({ id: area, value: header }) => {
      const inArea = all.filter((definition) => definition.area === area);
      const sections = types.flatMap(({ name: type, section }): [string, unknown][] => {
        const entries = inArea
          .filter((definition) => definition.type === type)
          .map(
            ({ name, value }) =>
              [name, inOrder(type === "room" ? shortRoom(value) : value)] as const,
          );
        return entries.length > 0 ? [[section, new Map(entries)]] : [];
      });
      const fields = inOrder({ area, ...header }) as Map<string, unknown>;
      return { file: fileNameFor(area, taken), text: toYaml(fields, new Map(sections)) };
    });
}

/** Some file systems take no notice of letter case. */
function fileNameFor(area: string, taken: Set<string>): string {
  const stem = [...area.toLowerCase()].slice(0, MAX_FILE_NAME_LENGTH).join("");
  let name = `${stem}.yaml`;
  for (let number = 2; taken.has(name); number += 1) name = `${stem}~${number}.yaml`;
  taken.add(name);
  return name;
}
