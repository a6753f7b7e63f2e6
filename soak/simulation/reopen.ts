import assert from "node:assert/strict";
import { openCopy, type StoreReader } from "../../server/hosting/open-copy.ts";
import type { GameOptions } from "../../server/hosting/open-game.ts";
import { portraitOf } from "./portrait.ts";

/** Opens a second world on what is stored, and checks that it is the one that was in memory. */
export async function checkReopened(
  { game, limits, log, tickMs }: GameOptions,
  disk: StoreReader,
  portraits: ReadonlyMap<string, unknown>,
): Promise<void> {
  const { world, runner } = await openCopy(disk, { game, limits, log, tickMs });
  for (const [id, portrait] of portraits) {
    const thing = world.things.find(id) ?? (await runner.turn(() => world.things.need(id)));
    assert(thing, `A restart would lose ${id}: ${JSON.stringify(portrait)}`);
    assert.deepEqual(portraitOf(thing), portrait);
  }
}
