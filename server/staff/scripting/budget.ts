import { defineService } from "../../engine/core/service.ts";
import type { Thing } from "../../engine/core/thing.ts";
import type { World } from "../../engine/core/world.ts";

/** A million steps take some 4 ms. */
export const STEPS = {
  /** For a run that a player has set off. Their allowance pays for its time. */
  prompted: 30_000_000,
  /** For one that nobody pays for: a tick's, a wait's or a creature's. */
  unprompted: 5_000_000,
  /** For all the scripts of one turn. */
  turn: 60_000_000,
  /** Each second, for all the unprompted runs in one area, and in the world. */
  area: 20_000_000,
  world: 50_000_000,
  /** What the work outside the interpreter counts as. */
  start: 30_000,
  question: 3000,
  action: 20_000,
  bystander: 200,
} as const;

/** A turn that is undone has taken its time too, so none of this is rolled back. */
class Budget {
  readonly #world: World;
  #turn: object | undefined;
  #spentInTurn = 0;
  /** By area, or for the whole world, the tick by which what has been spent is earned. */
  readonly #paidUntil = new WeakMap<Thing | World, number>();
  /** That of the outermost script that is running, which holds for all that it sets off. */
  manner: "prompted" | "unprompted" | undefined;

  constructor(world: World) {
    this.#world = world;
  }

  get leftInTurn(): number {
    const { turn } = this.#world.journal;
    if (turn !== this.#turn) [this.#turn, this.#spentInTurn] = [turn, 0];
    return STEPS.turn - this.#spentInTurn;
  }

  /** Have unprompted scripts had all their share for now, here or in the world? */
  isSpent(area: Thing | undefined): boolean {
    const world = this.#world;
    const soon = world.tick + world.ticksIn(1000);
    return [area ?? world, world].some((payer) => (this.#paidUntil.get(payer) ?? 0) >= soon);
  }

  spend(area: Thing | undefined, steps: number): void {
    this.#spentInTurn = STEPS.turn - this.leftInTurn + steps;
    if (this.manner !== "unprompted") return;
    if (area) this.#charge(area, steps / STEPS.area);
    this.#charge(this.#world, steps / STEPS.world);
  }

  #charge(payer: Thing | World, seconds: number): void {
    const { tick, tickMs } = this.#world;
    const from = Math.max(tick, this.#paidUntil.get(payer) ?? 0);
    this.#paidUntil.set(payer, from + (seconds * 1000) / tickMs);
  }
}

export const Budgets = defineService((world) => new Budget(world));
