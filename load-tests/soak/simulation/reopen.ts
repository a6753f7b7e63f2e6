import assert from "node:assert/strict";
import { Readable } from "node:stream";
import equal from "fast-deep-equal";
import { Accounts } from "../../../server/features/characters/account.ts";
import { CharacterNames } from "../../../server/features/characters/names.ts";
import { examine } from "../../../server/hosting/doctor/doctor.ts";
import { openCopy, type StoreReader } from "../../../server/hosting/opening/open-copy.ts";
import type { OpenOptions } from "../../../server/hosting/opening/open-game.ts";
import type { MemoryStore } from "../../../server/storage/memory-store.ts";
import { changes } from "../../../server/storage/test-support/rows.ts";
import { portraitOf } from "./portrait.ts";

/** Opens a second world on what is stored, and checks that it is the one that was in memory. */
export async function checkReopened(
  { game, limits, log, tickMs }: OpenOptions,
  disk: StoreReader,
  portraits: ReadonlyMap<string, unknown>,
): Promise<void> {
  const { world, runner } = await openCopy(disk, { game, limits, log, tickMs });
  for (const id of portraits.keys())
    if (!world.things.find(id)) await runner.turn(() => world.things.need(id));
  for (const [id, portrait] of portraits) {
    const thing = world.things.find(id);
    assert(thing, `A restart would lose ${id}: ${JSON.stringify(portrait)}`);
    const reopened = portraitOf(thing, portraits);
    if (!equal(reopened, portrait)) {
      const versions = `\nIt was ${JSON.stringify(portrait)}\nIt is  ${JSON.stringify(reopened)}`;
      assert.fail(`A restart would change ${id}.${versions}`);
    }
  }
}

/** The doctor finds no fault in what is stored. */
export async function checkWithDoctor(
  { game, limits, log }: OpenOptions,
  disk: MemoryStore,
): Promise<void> {
  const things = disk.allThings();
  const records = [
    ...(await disk.listRecords(CharacterNames.name)),
    ...(await disk.listRecords(Accounts.name)),
  ];
  const patient = {
    loadResident: disk.loadResident.bind(disk),
    loadUnit: disk.loadUnit.bind(disk),
    readRecord: disk.readRecord.bind(disk),
    listRecords: disk.listRecords.bind(disk),
    pages: () => Readable.from([changes({ things, records })]),
    parentsAbove: async () => new Map(things.map(({ id, parent }) => [id, parent])),
    rowsAbove: async () => things,
  };
  await examine(patient, {
    game,
    limits,
    log,
    onFault: assert.fail,
  });
}
