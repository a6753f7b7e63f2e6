import assert from "node:assert/strict";
import {
  type BehaviorType,
  Equipped,
  isWorn,
  Player,
  Room,
  type Thing,
  Wearable,
  type World,
  wornBy,
} from "hearthwild";
import { goldOf, Money, Purse, Shop } from "hearthwild/rpg";
import type { ThingRow } from "../../../server/engine/core/store.ts";
import { isOnDemand } from "../../../server/engine/core/thing-row.ts";
import { StoredThing } from "../../../server/hosting/doctor/stored-thing.ts";
import { RELIC, RELICS } from "./world-files.ts";

export type Rows = ReadonlyMap<string, ThingRow>;

/** Each Thing in memory is in one place, which is in memory too, and nothing is inside itself. */
export function checkMemory(world: World): void {
  for (const thing of world.things.loaded()) {
    const holds = (fact: boolean, fault: string): void => {
      if (!fact) assert.fail(`${thing.name} (${thing.id}) ${fault}.`);
    };
    holds(thing.exists, "is gone, but can be found");
    const above = new Set<Thing>();
    for (let holder = thing.parent; holder; holder = holder.parent) {
      holds(!above.has(holder), "is inside itself");
      above.add(holder);
    }
    for (const parent of thing.parents) {
      holds(world.things.find(parent.id) === parent, "is in something that is gone");
      const listed = parent.children.filter((child) => child === thing);
      holds(listed.length === 1, "is not listed once by its parent");
    }
    for (const child of thing.children)
      holds(child.exists && child.parents.includes(thing), `lists ${child.name}, which has left`);
    holds(world.things.units.has(thing) === isOnDemand(thing), "is misfiled as to unloading");
    holds(
      thing.behaviors.every(({ isAttached }) => isAttached),
      "has a behavior that is not running",
    );
    for (const id of Object.values(thing.find(Equipped)?.state.slots ?? {}))
      holds(world.things.find(id)?.parent === thing, "wears what it does not carry");
    if (isWorn(thing) && thing.parent) {
      const slot = thing.find(Wearable)?.state.slot ?? "";
      holds(wornBy(thing.parent).get(slot) === thing, "is worn, but not alone in its slot");
    }
    if (thing.has(Player))
      holds(thing.parent ? thing.parent.has(Room) : !thing.session, "is playing outside any room");
  }
}

/** The root of the unit that a stored Thing is in, or the universe. It fails on an orphan or a cycle. */
export function rootOf(row: ThingRow, rows: Rows): ThingRow {
  let root = row;
  for (let depth = 0; root.parent !== null && !root.onDemand; depth += 1) {
    assert(depth < rows.size, `The stored Thing ${row.id} is inside itself.`);
    root = rows.get(root.parent) ?? assert.fail(`The stored Thing ${root.id} is an orphan.`);
  }
  return root;
}

/** What can be neither made nor destroyed. */
export interface Wealth {
  readonly relics: number;
  /** Less what a new character is given, so that the whole world's comes to nothing. */
  readonly gold: number;
}

const STARTING_GOLD = 10;

export function wealthOf(thing: Thing): Wealth {
  const held =
    goldOf(thing) + (thing.find(Money)?.state.amount ?? 0) + (thing.find(Shop)?.state.takings ?? 0);
  return {
    relics: thing.kind === RELIC ? 1 : 0,
    gold: held - (thing.has(Player) ? STARTING_GOLD : 0),
  };
}

/** What is on the shelf is only ever a row. No character goes there. */
export function wealthOfShelved(world: World, shelved: ThingRow): Wealth {
  const thing = new StoredThing(world, shelved);
  assert(!thing.has(Player), `The character ${shelved.id} is on the shelf.`);
  const field = ({ name }: BehaviorType, key: string): number =>
    Number(thing.behaviors.get(name)?.[key] ?? 0);
  return {
    relics: thing.row.kind === RELIC ? 1 : 0,
    gold: field(Purse, "gold") + field(Money, "amount") + field(Shop, "takings"),
  };
}

/** By id, the wealth in memory: in Things, and in shelved rows, which storage may not have yet. */
export function wealthInMemory(world: World): Map<string, Wealth> {
  const shares = new Map([...world.things.loaded()].map((thing) => [thing.id, wealthOf(thing)]));
  for (const row of world.things.shelved.rows()) {
    assert(!shares.has(row.id), `The ${row.kind} ${row.id} is on the shelf, and elsewhere too.`);
    shares.set(row.id, wealthOfShelved(world, row));
  }
  return shares;
}

export function checkWealth(shares: readonly Wealth[], where: string): void {
  const total = (what: keyof Wealth): number => shares.reduce((sum, share) => sum + share[what], 0);
  assert.equal(total("relics"), RELICS, `Relics were lost or cloned ${where}.`);
  assert.equal(total("gold"), 0, `Gold was lost or minted ${where}.`);
}
