import assert from "node:assert/strict";
import type { Thing, World } from "hearthwild";
import { blueprintOf } from "../../../server/features/blueprint/current-blueprint.ts";
import { keyOfArea, MadeAreas } from "../../../server/features/blueprint/made-areas.ts";
import { checkMemory } from "../simulation/invariants.ts";
import { checkKey, checkReach } from "./belongings.ts";
import { Census } from "./census.ts";
import { wandIn } from "./deploy.ts";
import { type Cause, Ledger } from "./ledger.ts";
import { isPresent, type Kind, type Model } from "./model.ts";
import type { Names } from "./names.ts";
import type { Stage } from "./stage.ts";
import { isLot } from "./stored-rows.ts";

/** What must hold after every step. */
export class Oracle {
  readonly ledger = new Ledger();
  readonly census: Census;
  /** By id, what play has left in each wand that it has used. */
  readonly charges = new Map<string, number>();
  /** While a `was` is missing or a deploy is taken back, keys need not fit, nor wands work. */
  isLenient = false;
  readonly #stage: Stage;
  /** By mark, the index of each line's kind. */
  readonly #kinds = new Map<number, number>();

  constructor(stage: Stage, names: Names) {
    this.#stage = stage;
    this.census = new Census(names);
  }

  async check(model: Model, cause: Cause): Promise<void> {
    checkMemory(this.#stage.world);
    await this.#checkShelf();
    await this.#stage.peek((world) => this.#checkWhole(world, model, cause));
  }

  waiting(model: Model): (id: string) => boolean {
    return this.census.waiting(model, this.ledger);
  }

  #checkWhole(world: World, model: Model, cause: Cause): void {
    const { store } = this.#stage;
    checkMemory(world);
    checkListOfAreas(world);
    checkStructure(world);
    this.ledger.check(world, store.rows, model, cause);
    this.census.check(world, store.rows, this.ledger, model, cause);
    for (const { mark, kind } of model.lines) this.#kinds.set(mark, kind);
    for (const thing of this.ledger.held.flatMap((id) => world.things.find(id) ?? [])) {
      if (thing.area) checkReach(this.#stage, this.ledger, thing);
      const kind = model.kinds[this.#kinds.get(this.census.markOf(thing.id) ?? 0) ?? -1];
      if (this.isLenient) continue;
      if (kind?.sort === "key") checkKey(world, thing, model);
      if (kind?.sort === "wand") this.#checkWand(thing, kind, model);
    }
  }

  async #checkShelf(): Promise<void> {
    const { store } = this.#stage;
    const listed = (await store.listRecords("shelf")).map(({ key }) => key);
    const stored = [...store.rows.values()].filter(isLot).map(({ id }) => id);
    assert.deepEqual(listed.sort(), stored.sort(), "The shelf does not list what is on it.");
  }

  #checkWand(thing: Thing, kind: Kind, model: Model): void {
    const wand = wandIn(thing, model.code) ?? assert.fail(`${thing.name} is no longer a wand.`);
    const charges = this.charges.get(thing.id) ?? wand.charges;
    assert.equal(
      wand.charges,
      charges,
      `${thing.name} had ${charges} charges, and has ${wand.charges}.`,
    );
    if (isPresent(model, kind))
      assert.equal(wand.power, kind.strength, `${thing.name} has not followed its kind.`);
  }
}

/** An area that the server takes for unmade would be made a second time. */
function checkListOfAreas(world: World): void {
  const listed = [...world.records(MadeAreas).entries()].map(([id, { key }]) => `${key} ${id}`);
  const stored = world.universe.children.map((area) => `${keyOfArea(area)} ${area.id}`);
  assert.deepEqual(listed.sort(), stored.sort(), "The list of made areas is untrue.");
}

/** A made area has each of its rooms, exits and doors once, without waiting for a load to mend it. */
function checkStructure(world: World): void {
  const keys = world.universe.children.flatMap((area) => keyOfArea(area) ?? []);
  for (const { origin, placement, otherSide = "" } of keys.flatMap((key) =>
    blueprintOf(world).plansIn(key),
  )) {
    const things = world.things.from(origin);
    assert(placement || things.length === 1, `The world has ${things.length} of ${origin}.`);
    for (const exit of world.things.from(otherSide))
      assert(things[0]?.parents.includes(exit), `${origin} is not in its other side.`);
  }
}
