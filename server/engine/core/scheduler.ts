import type { Behavior } from "./behavior.ts";
import { withDescendants } from "./events.ts";
import { Filing } from "./filing.ts";
import type { Thing } from "./thing.ts";
import type { World } from "./world.ts";

/** Knows which behaviors have work in a tick, so that a tick costs nothing for all the others. */
export class Scheduler {
  readonly #world: World;
  readonly #tickersByArea: Filing<Thing, Behavior>;
  readonly #alarmsByTick: Filing<number, Behavior>;

  constructor(world: World) {
    this.#world = world;
    this.#tickersByArea = new Filing(world.journal);
    this.#alarmsByTick = new Filing(world.journal);
  }

  get hasTimers(): boolean {
    return !this.#alarmsByTick.isEmpty;
  }

  tickersIn(area: Thing): readonly Behavior[] {
    return this.#tickersByArea.under(area);
  }

  dueAt(tick: number): readonly Behavior[] {
    return this.#alarmsByTick.under(tick);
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
      for (const behavior of thing.behaviors) {
        if (behavior.type.hooks.tick && behavior.isAttached)
          this.#tickersByArea.file(behavior, thing.area);
      }
    }
  }
}
