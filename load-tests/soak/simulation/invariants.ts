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
import type { JsonObject } from "../../../server/engine/core/json.ts";
import { RowReader } from "../../../server/engine/core/row-reader.ts";
import type { ThingRow } from "../../../server/engine/core/store.ts";
import type { Values } from "../../../server/engine/core/template.ts";
import { isOnDemand } from "../../../server/engine/core/thing-row.ts";
import { optionsIn } from "../../../server/engine/kinds/create.ts";
import { SILVER, STARTING_SILVER } from "./silver.ts";
import { TREASURES } from "./world-files.ts";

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
  /** Its kind, if that is one of the treasures. */
  readonly treasure: string | undefined;
  /** Less what a new character is given, so that the whole world's comes to nothing. */
  readonly gold: number;
  /** By weight, and likewise less what a new character is given. */
  readonly silver: number;
}

const STARTING_GOLD = 10;

export function wealthOf(thing: Thing): Wealth {
  const held =
    goldOf(thing) + (thing.find(Money)?.state.amount ?? 0) + (thing.find(Shop)?.state.takings ?? 0);
  return {
    treasure: thing.kind in TREASURES ? thing.kind : undefined,
    gold: held - (thing.has(Player) ? STARTING_GOLD : 0),
    silver: thing.has(Player) ? -STARTING_SILVER : (SILVER[thing.kind] ?? 0),
  };
}

/** What is on the shelf is only ever a row, whose definition may be out of memory. None is authored with gold. */
export function wealthOfShelved(world: World, shelved: ThingRow): Wealth {
  const { id, kind, own, behaviors } = world.use(RowReader).translate(shelved);
  assert(
    !behaviors.some(({ name }) => name === Player.name),
    `The character ${id} is on the shelf.`,
  );
  const madeWith = (optionsIn(own as Values).behaviors ?? {}) as Record<
    string,
    JsonObject | undefined
  >;
  const field = ({ name }: BehaviorType, key: string, unset = 0): number =>
    Number((behaviors.find((each) => each.name === name)?.state ?? madeWith[name])?.[key] ?? unset);
  return {
    treasure: kind in TREASURES ? kind : undefined,
    gold:
      field(Purse, "gold") +
      field(Money, "amount", kind === "gold" ? 1 : 0) +
      field(Shop, "takings"),
    silver: SILVER[kind] ?? 0,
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

/** `made` has the treasures that must exist. Any other is there in full, or not yet at all. */
export function checkWealth(
  shares: readonly Wealth[],
  made: ReadonlySet<string>,
  where: string,
): void {
  for (const [kind, authored] of Object.entries(TREASURES)) {
    const { length } = shares.filter(({ treasure }) => treasure === kind);
    if (length > 0 || made.has(kind))
      assert.equal(length, authored, `A ${kind} was lost or cloned ${where}.`);
  }
  const gold = shares.reduce((sum, share) => sum + share.gold, 0);
  assert.equal(gold, 0, `Gold was lost or minted ${where}.`);
  const silver = shares.reduce((sum, share) => sum + share.silver, 0);
  assert.equal(silver, 0, `Silver was lost or cloned ${where}.`);
}
