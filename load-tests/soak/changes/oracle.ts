import assert from "node:assert/strict";
import type { Thing } from "hearthwild";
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
    const { world, store } = this.#stage;
    checkMemory(world);
    this.ledger.check(world, store.rows, model, cause);
    this.census.check(world, store.rows, this.ledger, model, cause);
    await this.#checkShelf();
    for (const { mark, kind } of model.lines) this.#kinds.set(mark, kind);
    for (const thing of this.ledger.held.flatMap((id) => world.things.find(id) ?? [])) {
      if (thing.area) await checkReach(this.#stage, this.ledger, thing);
      const kind = model.kinds[this.#kinds.get(this.census.markOf(thing.id) ?? 0) ?? -1];
      if (this.isLenient) continue;
      if (kind?.sort === "key") checkKey(world, thing, model);
      if (kind?.sort === "wand") this.#checkWand(thing, kind, model);
    }
  }

  waiting(model: Model): (id: string) => boolean {
    return this.census.waiting(model, this.ledger);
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
