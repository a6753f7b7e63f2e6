import { areaOfDefinition, type Definitions, parseKey } from "../engine/compiler/definitions.ts";
import { inBatches } from "../engine/core/batches.ts";
import { groupBy } from "../engine/core/group-by.ts";
import type { Turns } from "../engine/core/not-loaded.ts";
import type { DefinitionType } from "../engine/schema/definition-type.ts";
import type { Snapshot } from "../features/blueprint/snapshot.ts";
import { byCodeUnit, inOrder, shortRoom } from "./export-tidy.ts";
import { entriesToYaml, toYaml } from "./export-yaml.ts";
import { exportableArea } from "./exportable.ts";
import type { Source } from "./read-sources.ts";

const MAX_FILE_NAME_LENGTH = 60;
/** A few milliseconds' worth. */
const DEFINITIONS_PER_PIECE = 5;

type Types = ReadonlyMap<string, DefinitionType>;

/**
 * Authored definitions as world files, one for each area. Equal definitions give equal bytes.
 * No file gets one of the `takenNames`.
 */
export function exportWorld(
  types: Types,
  definitions: Definitions,
  takenNames: readonly string[] = [],
): Source[] {
  const taken = new Set(takenNames.map((name) => name.toLowerCase()));
  return [...groupBy(definitions, ([key]) => areaOfDefinition(key))]
    .filter(([area]) => definitions.has(`area:${area}`))
    .sort(([a], [b]) => byCodeUnit(a, b))
    .map(([area, own]) => ({
      file: fileNameFor(area, taken),
      text: [...piecesOf(types, area, new Map(own))].join(""),
    }));
}

/** The same files for a whole world, one at a time and each in many short turns. With `only`, just that area's. */
export async function* exportSnapshot(
  snapshot: Snapshot,
  turns: Pick<Turns, "turn">,
  only?: string,
): AsyncGenerator<Source> {
  const taken = new Set<string>();
  for (const area of snapshot.areas) {
    const file = fileNameFor(area, taken);
    if (only !== undefined && area !== only) continue;
    const definitions = await exportableArea(snapshot, area, turns);
    const pieces = piecesOf(snapshot.blueprint.compiler.types, area, definitions);
    const next = (): Promise<IteratorResult<string>> => turns.turn(() => pieces.next());
    let text = "";
    for (let piece = await next(); !piece.done; piece = await next()) text += piece.value;
    yield { file, text };
  }
}

/** What `toYaml` gives for an area, in pieces that are each quick to make. */
function* piecesOf(types: Types, area: string, definitions: Definitions): Generator<string> {
  yield toYaml(inOrder({ area, ...definitions.get(`area:${area}`) }) as Map<string, unknown>);
  const byType = groupBy([...definitions.keys()].sort(), (key) => parseKey(key).type);
  for (const { name: type, section } of types.values()) {
    const keys = type === "area" ? undefined : byType.get(type);
    if (keys) yield `\n${section}:\n`;
    for (const some of inBatches(keys ?? [], DEFINITIONS_PER_PIECE)) {
      const entries = some.map((key) => {
        const value = definitions.get(key) ?? {};
        return [parseKey(key).name, inOrder(type === "room" ? shortRoom(value) : value)] as const;
      });
      yield entriesToYaml(section, new Map(entries));
    }
  }
}

/** Some file systems take no notice of letter case. */
function fileNameFor(area: string, taken: Set<string>): string {
  const stem = [...area.toLowerCase()].slice(0, MAX_FILE_NAME_LENGTH).join("");
  let name = `${stem}.yaml`;
  for (let number = 2; taken.has(name); number += 1) name = `${stem}~${number}.yaml`;
  taken.add(name);
  return name;
}
