import type { Thing } from "../../engine/core/thing.ts";
import { Sweeping } from "../../engine/core/thing-events.ts";
import { beginTick, type TickTurn } from "../../engine/core/tick.ts";
import { playersInWorld } from "../../features/characters/find-player.ts";
import { leaveWorld } from "../../features/players/connecting.ts";
import type { Limits } from "../limits/limits.ts";
import { Alarms } from "./alarms.ts";
import { Timings } from "./timings.ts";
import type { TurnRunner } from "./turn-runner.ts";

/** Saving the time on every tick would keep an idle database busy. A crash can lengthen a timer by this much. */
const TICKS_BETWEEN_SAVES = 10;
const TICKS_BETWEEN_SWEEPS = 5;
/** So many new Things bring the sweep forward, or a fast walker would pile them up in between. */
const THINGS_BETWEEN_SWEEPS = 2000;

/** Moves game time on, and does the housekeeping that goes by it. */
export class Ticker {
  readonly timings = new Timings();
  readonly #runner: TurnRunner;
  readonly #alarms: Alarms;
  readonly #graceTicks: number;
  readonly #idleTicks: number;
  readonly #idleThings: number;
  readonly #linkDead = new WaitingTimes();
  readonly #idle = new WaitingTimes();
  #thingsAfterSweep = 0;
  #isTicking = false;
  #lastStart = performance.now();

  constructor(runner: TurnRunner, limits: Limits) {
    this.#runner = runner;
    this.#alarms = new Alarms(runner);
    this.#graceTicks = runner.world.ticksIn(limits.linkDeadSeconds * 1000);
    this.#idleTicks = runner.world.ticksIn(limits.idleUnloadSeconds * 1000);
    this.#idleThings = limits.idleThings;
  }

  /** How long ago a tick last began. */
  get silenceMs(): number {
    return performance.now() - this.#lastStart;
  }

  /** Starts to load, in the background, the units whose timers the first ticks will fire. */
  prepare(): void {
    this.#lastStart = performance.now();
    this.#alarms.advance();
  }

  /** While the world is paused, time stands still. A long tick runs in slices, and the next waits for its end. */
  tick(): Promise<void> {
    if (this.#isTicking) return Promise.resolve();
    this.#lastStart = performance.now();
    const isPaused = this.#runner.storage.trouble !== undefined;
    return this.#runner.tickTurns(isPaused ? [] : this.#tickTurns());
  }

  *#tickTurns(): Generator<TickTurn> {
    const { world, committer } = this.#runner;
    this.#isTicking = true;
    const players = playersInWorld(world);
    const awake = new Set(players.map(({ area }) => area).filter((area) => area !== undefined));
    yield* beginTick(world, awake);

    const linkDead = players.filter((player) => !player.session);
    for (const body of this.#linkDead.overdue(linkDead, world.tick, this.#graceTicks))
      yield { run: () => !body.session && leaveWorld(body) };
    const isRush = world.things.count - this.#thingsAfterSweep >= THINGS_BETWEEN_SWEEPS;
    if (isRush || world.tick % TICKS_BETWEEN_SWEEPS === 0) this.sweep();
    this.#alarms.advance();
    const hasTimers = world.scheduler.hasTimers || this.#alarms.hasTimers;
    if (world.tick % TICKS_BETWEEN_SAVES === 0 && hasTimers) world.saveMoment();
    committer.wake();
    this.#isTicking = false;
    this.timings.record(this.silenceMs);
  }

  /** Unloads what is idle. All in one go, since no load may end between an unloading and the note of it. */
  sweep(): void {
    const { world, loader } = this.#runner;
    if (!loader.mayEvict) return;
    let isMarked = false;
    this.#runner.tickTurn({
      run() {
        world.events.publish(Sweeping, { world }, []);
        isMarked = true;
      },
    });
    // Without those marks, what must stay would be taken for idle.
    if (!isMarked) return;
    const areas = playersInWorld(world).map((player) => player.area);
    const inUse = new Set([...areas, ...world.things.needed]);
    const unused = [...world.things.units].filter((unit) => !inUse.has(unit));
    const overdue = this.#idle.overdue(unused, world.tick, this.#idleTicks);
    const leaving = new Set([...overdue, ...this.#idle.surplus(this.#idleThings)]);
    const dueSoon = leaving.size > 0 ? this.#alarms.dueSoon() : undefined;
    for (const unit of leaving)
      if (!dueSoon?.has(unit)) this.#runner.tickTurn({ run: () => world.things.unload(unit) });
    world.evictCaches();
    loader.noteEviction();
    this.#thingsAfterSweep = world.things.count;
  }
}

/** Tells which Things have been in some state without a break for long enough. */
class WaitingTimes {
  #since = new Map<Thing, number>();

  overdue(current: readonly Thing[], now: number, ticks: number): Thing[] {
    this.#since = new Map(current.map((thing) => [thing, this.#since.get(thing) ?? now]));
    return current.filter((thing) => now - (this.#since.get(thing) ?? now) >= ticks);
  }

  /** Of those last asked about, the longest waiting that must go for the rest to hold at most so many Things. */
  surplus(most: number): Thing[] {
    const latestFirst = [...this.#since].sort(([, a], [, b]) => b - a).map(([thing]) => thing);
    let held = 0;
    return latestFirst.filter((thing) => {
      held += thing.node.size;
      return held > most;
    });
  }
}
