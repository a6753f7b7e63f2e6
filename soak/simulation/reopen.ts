import assert from "node:assert/strict";
import { FileLayer } from "../../server/engine/authoring/layers.ts";
import type { JsonObject } from "../../server/engine/core/json.ts";
import type { Store } from "../../server/engine/core/store.ts";
import { type GameOptions, openGame } from "../../server/hosting/open-game.ts";
import { portraitOf } from "./portrait.ts";

/** Opens a second world on what is stored, and checks that it is the one that was in memory. */
export async function checkReopened(
  options: GameOptions,
  disk: Store,
  portraits: ReadonlyMap<string, unknown>,
): Promise<void> {
  const files = await disk.listRecords(FileLayer.name);
  const { world, runner } = await openGame({
    ...options,
    store: readOnly(disk),
    setAlarm: () => () => undefined,
    readFiles: async () => ({
      definitions: new Map(files.map(({ key, value }) => [key, value as JsonObject])),
      errors: 0,
      lines: [],
      describe: () => [],
    }),
  });
  for (const [id, portrait] of portraits) {
    const thing = world.things.find(id) ?? (await runner.turn(() => world.things.need(id)));
    assert(thing, `A restart would lose ${id}: ${JSON.stringify(portrait)}`);
    assert.deepEqual(portraitOf(thing), portrait);
  }
}

function readOnly(disk: Store): Store {
  const nothing = async (): Promise<void> => undefined;
  return {
    loadResident: () => disk.loadResident(),
    loadUnit: (id) => disk.loadUnit(id),
    readRecord: (collection, key) => disk.readRecord(collection, key),
    listRecords: (collection, query) => disk.listRecords(collection, query),
    commit: nothing,
    ping: nothing,
    close: nothing,
  };
}
