import { readSources } from "../../content/read-sources.ts";
import { checkSources, readWorld } from "../../content/read-world.ts";
import { SetupError } from "../../engine/core/setup-error.ts";
import type { Store } from "../../engine/core/store.ts";
import { gatherRules } from "../../engine/modules/rules.ts";
import { FileLayer } from "../../features/live-update/layers.ts";
import type { Limits } from "../../hosting/limits/limits.ts";
import { builtIn } from "../../staff/built-in.ts";
import type { ChosenGame } from "../games/choose-game.ts";

/** Files that have none of the stored areas would replace every room, which a trial of them must not. */
export async function refuseAnotherWorld(
  store: Store,
  { game, worldDir }: ChosenGame,
  limits: Limits,
): Promise<void> {
  const areas = await store.listRecords(FileLayer.name, { prefix: "area:" });
  if (areas.length === 0) return;
  const rules = gatherRules([builtIn, game]);
  // One file at a time, since the first nearly always settles it.
  for (const source of await readSources(worldDir, limits.worldFileBytes, [])) {
    const { definitions } = checkSources(rules, worldDir, [source]);
    if (areas.some(({ key }) => definitions.has(key))) return;
  }
  // Broken files may hide their areas, and opening the game says what is wrong with them.
  if ((await readWorld(rules, worldDir, limits)).errors > 0) return;
  throw new SetupError(
    "ANOTHER_WORLD",
    `That database holds a world, and ${worldDir} has none of its areas, so nothing was changed.`,
    "Give these files a database of their own, with --data NEW-FOLDER and no DATABASE_URL. To keep the characters and replace the world, add --replace-game.",
  );
}
