import type { Definitions } from "../../engine/compiler/definitions.ts";
import { formerKeysOf } from "../../engine/compiler/renames.ts";
import { defineEngineCollection } from "../../engine/core/records.ts";
import { SetupError } from "../../engine/core/setup-error.ts";
import type { Store } from "../../engine/core/store.ts";
import { FileLayer } from "../../features/blueprint/layers.ts";

/** Under "name", the game that last ran on this data. */
export const GameOnRecord = defineEngineCollection<string>("game");

/**
 * A start makes the stored world match the files, so a forgotten `--game` would shelve all of it.
 * Other rules for the same areas are no such slip.
 */
export async function refuseAnotherGame(
  store: Store,
  name: string,
  files: Definitions,
): Promise<void> {
  const stored = await store.readRecord(GameOnRecord.name, "name");
  if (stored === undefined || stored === name) return;
  const areas = await store.listRecords(FileLayer.name, { prefix: "area:" });
  const named = new Set([...files].flatMap(([key, value]) => [key, ...formerKeysOf(key, value)]));
  if (areas.some(({ key }) => named.has(key))) return;
  throw new SetupError(
    "ANOTHER_GAME",
    `This database holds the game "${stored}", and "${name}" has none of its areas, so nothing was changed.`,
    `Name that game with --game, or give "${name}" a database of its own. To keep the characters and replace the world, start with --replace-game.`,
  );
}
