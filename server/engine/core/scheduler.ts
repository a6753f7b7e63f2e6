import type { Behavior } from "./behavior.ts";
import { withDescendants } from "./events.ts";
import { Groups } from "./groups.ts";
import type { Thing } from "./thing.ts";
import type { World } from "./world.ts";

/** Knows which behaviors have work in a tick, so that a tick costs nothing for all the others. */
export class Scheduler {
  readonly #world: World;
  readonly #tickersByArea: Groups<Thing, Behavior>;
  readonly #areaOfTicker = new Map<Behavior, Thing>();
  readonly #alarmsByTick: Groups<number, Behavior>;
  readonly #tickOfAlarm = new Map<Behavior, number>();

  constructor(world: World) {
    this.#world = world;
    this.#tickersByArea = new Groups(world.journal);
    this.#alarmsByTick = new Groups(world.journal);
  }

  get hasTimers(): boolean {
    return !this.#alarmsByTick.isEmpty;
  }

  tickersIn(area: Thing): Behavior[] {
    return this.#tickersByArea.get(area);
  }

  dueAt(tick: number): Behavior[] {
    return this.#alarmsByTick.get(tick);
  }

  add(behavior: Behavior): void {
    if (behavior.type.hooks.tick) this.#fileTicker(behavior, behavior.thing.area);
    if (behavior.timers) this.reschedule(behavior);
  }

  remove(behavior: Behavior): void {
    this.#fileTicker(behavior, undefined);
    this.#fileAlarm(behavior, undefined);
  }

  /** Files a behavior under its earliest timer. One that fell due while it was away fires on the next tick. */
  reschedule(behavior: Behavior): void {
    const earliest = behavior.timers && Math.min(...Object.values(behavior.timers));
    this.#fileAlarm(
      behavior,
      earliest === undefined ? undefined : Math.max(earliest, this.#world.tick + 1),
    );
  }

  changeArea(root: Thing): void {
    for (const thing of withDescendants([root])) {
      for (const behavior of thing.behaviors) {
        if (behavior.type.hooks.tick && behavior.isAttached) this.#fileTicker(behavior, thing.area);
      }
    }
  }

  #fileTicker(behavior: Behavior, area: Thing | undefined): void {
    this.#file(this.#tickersByArea, this.#areaOfTicker, behavior, area);
  }

  #fileAlarm(behavior: Behavior, tick: number | undefined): void {
    this.#file(this.#alarmsByTick, this.#tickOfAlarm, behavior, tick);
  }

  #file<K>(
    groups: Groups<K, Behavior>,
    keys: Map<Behavior, K>,
    behavior: Behavior,
    key: K | undefined,
  ): void {
    const before = keys.get(behavior);
    if (before === key) return;
    if (before !== undefined) groups.remove(before, behavior);
    if (key !== undefined) groups.add(key, behavior);
    this.#world.journal.put(keys, behavior, key);
  }
}
