import { Vocabulary } from "../../engine/compiler/compiler.ts";
import { type Definitions, parseKey } from "../../engine/compiler/definitions.ts";
import { localName } from "../../engine/compiler/references.ts";
import { formerKeysOf, renamedKey } from "../../engine/compiler/renames.ts";
import { Translator } from "../../engine/compiler/translator.ts";
import type { JsonObject } from "../../engine/core/json.ts";
import { SetupError } from "../../engine/core/setup-error.ts";
import type { World } from "../../engine/core/world.ts";
import { withValueAt } from "../../engine/schema/paths.ts";
import { fileLayerOf } from "../blueprint/file-layer.ts";
import { EditLayer, FormerFiles, setAuthored } from "../blueprint/layers.ts";
import { definitionTranslator, translateStored } from "./translate-stored.ts";

// When a builder renames what the files define, the edit gets a `was`. Until an export brings that into the
// files, they are read as if they had the new key, so their later changes still reach the renamed thing.

/** The key that the files still have for a definition which a builder has renamed. */
export function keyInFiles(world: World, key: string): string | undefined {
  const filed = fileLayerOf(world).get(key) ?? world.records(FormerFiles).get(key);
  const known = formerKeysOf(key, filed);
  const [former] = formerKeysOf(key, world.records(EditLayer).get(key) ?? {});
  return filed && former !== undefined && !known.includes(former) ? former : undefined;
}

/** By the key that the files still have, the one that a builder has given. */
export function buildersKeys(world: World): Map<string, string> {
  const edited = [...world.records(EditLayer).entries().keys()];
  return new Map(
    edited.flatMap((key) => {
      const inFiles = keyInFiles(world, key);
      return inFiles === undefined ? [] : [[inFiles, key]];
    }),
  );
}

/** Renames a definition in all that is stored. The blueprint and the Things have yet to follow. */
export function renameForBuilder(world: World, from: string, to: string): void {
  const inFiles = keyInFiles(world, from) ?? from;
  translateStored(world, { renames: { [from]: to } });
  const filed = fileLayerOf(world).get(to);
  const value = world.records(EditLayer).get(to) ?? filed;
  if (!value) return;
  const { type, id } = parseKey(inFiles);
  const former = type === "area" ? id : localName(to, id);
  // A `was` that names its own key is left from a rename that this takes back.
  const kept = formerKeysOf(to, filed).includes(to) ? undefined : filed?.was;
  setAuthored(world, to, withValueAt(value, ["was"], filed && inFiles !== to ? former : kept));
}

/** The files, with the keys that builders have changed. */
export function withBuildersRenames(world: World, files: Definitions): Definitions {
  const edited = [...world.records(EditLayer).entries().keys()];
  const isArea = (key: string): boolean => key.startsWith("area:");
  const areas = pendingAmong(world, edited.filter(isArea), files, {});
  const inAreas = translated(world, files, areas);
  const others = edited.filter((key) => !isArea(key));
  return translated(world, inAreas, pendingAmong(world, others, inAreas, areas));
}

function pendingAmong(
  world: World,
  keys: readonly string[],
  files: Definitions,
  areas: Record<string, string>,
): Record<string, string> {
  const renames = keys.flatMap((key) => {
    const from = renamedKey(areas, keyInFiles(world, key) ?? key);
    if (from === key || !files.has(from)) return [];
    return files.has(key) ? refuseClash(from, key) : [[from, key]];
  });
  return Object.fromEntries(renames);
}

function refuseClash(from: string, to: string): never {
  const [{ type, id: old }, { id }] = [parseKey(from), parseKey(to)];
  throw new SetupError(
    "KEY_TAKEN",
    `The files have a new ${type} "${id}", but in the game a builder has given that key to "${old}", so nothing was changed.`,
    `Choose another key, or first give theirs a new one with: @rekey ${type} ${id} NEW`,
  );
}

function translated(
  world: World,
  files: Definitions,
  renames: Record<string, string>,
): Definitions {
  if (Object.keys(renames).length === 0) return files;
  const translator = new Translator(world.use(Vocabulary).behaviors, [{ renames }]);
  const translate = definitionTranslator(world, translator, (key) => files.has(key));
  return new Map<string, JsonObject>(
    [...files].map(([key, value]) => [translator.key(key), translate(key, value)]),
  );
}
