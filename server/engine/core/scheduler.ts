import type { Behavior } from "./behavior.ts";
import { earliestTimer } from "./due.ts";
import { withDescendants } from "./events.ts";
import { Filing } from "./filing.ts";
import type { Due } from "./store.ts";
import type { Thing } from "./thing.ts";
import { Listed } from "./thing-events.ts";
import { inTurnOrder, TurnOrder } from "./turn-order.ts";
import { instancesOn } from "./whole-thing.ts";
import type { World } from "./world.ts";

/** A Thing that has left memory with a timer running. */
export interface Sleeper extends Due {
  /** The tick that storage lists it under. That is before `due` if a dormant behavior has an earlier timer. */
  readonly listedAt: number;
}

/** Knows which behaviors have work in a tick, so that a tick costs nothing for all the others. */
export class Scheduler {
  readonly #world: World;
  readonly #tickersByArea: Filing<Thing, Behavior>;
  readonly #alarmsByTick: Filing<number, Behavior>;
  readonly #orders = new WeakMap<Thing, TurnOrder>();
  readonly #sleepers = new Map<string, Sleeper>();

  constructor(world: World) {
    this.#world = world;
    this.#tickersByArea = new Filing(world.journal);
    this.#alarmsByTick = new Filing(world.journal);
  }

  get hasTimers(): boolean {
    return !this.#alarmsByTick.isEmpty;
  }

  tickersIn(area: Thing): readonly Behavior[] {
    const order = this.#orders.get(area) ?? new TurnOrder();
    this.#orders.set(area, order);
    return order.of(this.#tickersByArea.under(area));
  }

  dueAt(tick: number): readonly Behavior[] {
    return this.#alarmsByTick.under(tick).toSorted(inTurnOrder);
  }

  /** Call as Things leave memory, so that their timers are not forgotten. */
  noteUnloading(things: readonly Thing[]): void {
    for (const thing of things) {
      const due = earliestTimer(instancesOn(thing));
      if (due === undefined) continue;
      const { id, state } = thing;
      const sets = [state.behaviors, ...(state.behaviors.parts?.values() ?? [])];
      const listedAt = Math.min(due, earliestTimer(sets.flatMap(({ dormant }) => dormant)) ?? due);
      this.#world.journal.put(this.#sleepers, id, { id, due, listedAt });
    }
  }

  /** Those that have left since the last call. Call it between turns. */
  takeSleepers(): Sleeper[] {
    const sleepers = [...this.#sleepers.values()];
    this.#sleepers.clear();
    return sleepers;
  }

  add(behavior: Behavior): void {
    if (behavior.type.hooks.tick) this.#tickersByArea.file(behavior, behavior.thing.area);
    if (behavior.timers) this.reschedule(behavior);
  }

  remove(behavior: Behavior): void {
    this.#tickersByArea.file(behavior, undefined);
    this.#alarmsByTick.file(behavior, undefined);
  }

  /** Files a behavior under its earliest timer. One that fell due while it was away fires on the next tick. */
  reschedule(behavior: Behavior): void {
    const earliest = behavior.timers && Math.min(...Object.values(behavior.timers));
    this.#alarmsByTick.file(
      behavior,
      earliest === undefined ? undefined : Math.max(earliest, this.#world.tick + 1),
    );
  }

  changeArea(root: Thing): void {
    for (const thing of withDescendants([root])) {
      for (const behavior of instancesOn(thing)) {
        if (behavior.type.hooks.tick && behavior.isAttached)
          this.#tickersByArea.file(behavior, thing.area);
        if (behavior.type.options.indexed) this.#world.events.publish(Listed, { thing }, []);
      }
    }
  }
}
