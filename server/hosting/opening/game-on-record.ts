import { areaOfDefinition } from "../../engine/compiler/definitions.ts";
import { defineEngineCollection } from "../../engine/core/records.ts";
import { SettingError } from "../../engine/core/setting-error.ts";
import type { Store } from "../../engine/core/store.ts";
import { PackedAreas } from "../../features/blueprint/file-layer.ts";
import type { CheckedArea } from "./cache/world-cache.ts";
import { FORMAT_1_FILES } from "./upgrades/format-2.ts";

/** Under "name", the game that last ran on this data. */
export const GameOnRecord = defineEngineCollection<string>("game");

/**
 * A start makes the stored world match the files, so a forgotten `--game` would shelve all of it.
 * Other rules for the same areas are no such slip.
 */
export async function refuseAnotherGame(
  store: Store,
  name: string,
  files: ReadonlyMap<string, CheckedArea>,
): Promise<void> {
  const stored = await store.readRecord(GameOnRecord.name, "name");
  if (stored === undefined || stored === name) return;
  const formerKeys = [...files.values()].flatMap(({ outline }) =>
    outline.formerKeys.map(([key]) => key),
  );
  const named = [
    ...files.keys(),
    ...formerKeys.filter((key) => key.startsWith("area:")).map(areaOfDefinition),
  ];
  for (const area of named) {
    const filed =
      (await store.readRecord(PackedAreas.name, area)) ??
      (await store.readRecord(FORMAT_1_FILES, `area:${area}`));
    if (filed !== undefined) return;
  }
  throw new SettingError(
    "ANOTHER_GAME",
    `This database holds the game "${stored}", and "${name}" has none of its areas, so nothing was changed.`,
    ({ game, replaceGame }) =>
      `Name that game with ${game}, or give "${name}" a database of its own. To keep the characters and replace the world, start with ${replaceGame}.`,
  );
}
