import { defineEngineCollection } from "../../engine/core/records.ts";
import type { Store } from "../../engine/core/store.ts";
import type { World } from "../../engine/core/world.ts";
import { noteLooksOf } from "../../features/characters/look-alikes.ts";
import { CharacterNames } from "../../features/characters/names.ts";
import { Player } from "../../features/characters/player.ts";
import type { TurnRunner } from "../turns/turn-runner.ts";

const Upgrades = defineEngineCollection<number>("account-upgrades");
const KEY = "outlines";

/** Files the looks of the names that release 0.1.0 stored, once. A start that is cut short does it again. */
export async function upgradeAccounts(runner: TurnRunner, store: Store): Promise<void> {
  const { world } = runner;
  if ((await store.readRecord(Upgrades.name, KEY)) !== undefined) return;
  for (const { key, value } of await store.listRecords(CharacterNames.name)) {
    const id = String(value);
    // The key has lost the letter case, which the looks depend on. It will do for a damaged row.
    const username = (await storedUsername(world, store, id).catch(() => undefined)) ?? key;
    await runner.turn(() => noteLooksOf(world, username, id));
  }
  await runner.turn(() => world.records(Upgrades).set(KEY, world.clock.now()));
}

/** When the accounts were upgraded. One-time passwords from before then have no date of their own. */
export function accountsUpgradedAt(world: World): number {
  return world.records(Upgrades).get(KEY) ?? 0;
}

async function storedUsername(world: World, store: Store, id: string): Promise<string | undefined> {
  const loaded = world.things.find(id)?.find(Player);
  if (loaded) return loaded.state.username;
  const row = (await store.loadUnit(id)).find((each) => each.id === id);
  return row?.behaviors.find(({ name }) => name === Player.name)?.state?.username?.toString();
}
