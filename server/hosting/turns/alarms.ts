import pLimit from "p-limit";
import { soonestFirst } from "../../engine/core/due.ts";
import type { Due } from "../../engine/core/store.ts";
import type { Thing } from "../../engine/core/thing.ts";
import { duePages, hasTimersFrom } from "./due-pages.ts";
import { Overdue } from "./overdue.ts";
import type { TurnRunner } from "./turn-runner.ts";
import { wake } from "./wake.ts";

/** A unit is in memory for this long before its timer, so that a slow load is still on time. */
const LEAD_MS = 5000;
const WINDOW_MS = 60_000;
/** Several, so that a large unit holds up no small one. */
const LOADS_AT_ONCE = 4;

/**
 * Brings units into memory in time for their timers. Storage is asked once about each span of ticks,
 * so nothing that it lists can cause a loop. A Thing that leaves memory afterwards is noted as it goes.
 */
export class Alarms {
  readonly #runner: TurnRunner;
  readonly #leadTicks: number;
  readonly #overdue: Overdue;
  readonly #inTurn = pLimit(LOADS_AT_ONCE);
  /** By id, when Things that are out of memory are due. */
  readonly #coming = new Map<string, number>();
  /** Storage has been asked about every tick before this. */
  #horizon: number;
  #isReading = false;
  /** Timers lie past the horizon: as storage last said, and on what has left memory since it was asked. */
  #later = { stored: false, left: false };
  #lastWokenFor = 0;

  constructor(runner: TurnRunner) {
    this.#runner = runner;
    this.#leadTicks = runner.world.ticksIn(LEAD_MS);
    this.#horizon = runner.world.tick + 1;
    this.#overdue = new Overdue(runner, this.#horizon);
  }

  /** Is a timer running on anything that is out of memory? */
  get hasTimers(): boolean {
    const { stored, left } = this.#later;
    return stored || left || this.#coming.size > 0 || this.#runner.world.tick <= this.#lastWokenFor;
  }

  /** What should stay in memory, since it holds a Thing that would be woken at once. */
  dueSoon(): Set<Thing> {
    const { tick, scheduler } = this.#runner.world;
    const holders = new Set<Thing>();
    for (let ahead = 0; ahead <= this.#leadTicks; ahead += 1) {
      for (const { thing } of scheduler.dueAt(tick + ahead))
        for (let above: Thing | undefined = thing; above; above = above.parent) holders.add(above);
    }
    return holders;
  }

  /** Call between turns, on each tick. What takes time goes on in the background. */
  advance(): void {
    const { tick, scheduler } = this.#runner.world;
    for (const { id, due, listedAt } of scheduler.takeSleepers()) {
      if (listedAt < this.#horizon) this.#expect({ id, due });
      else this.#later.left = true;
    }
    if (!this.#isReading && this.#horizon <= tick + 2 * this.#leadTicks)
      void this.#runner.inBackground(this.#readWindow());
    this.#wakeThoseNear();
    this.#overdue.advance();
  }

  async #readWindow(): Promise<void> {
    const { world, storage } = this.#runner;
    const from = this.#horizon;
    // Before the read, which may miss what is saved and unloaded while it is under way.
    this.#horizon = world.tick + 2 * this.#leadTicks + world.ticksIn(WINDOW_MS);
    this.#later = { stored: this.#later.stored || this.#later.left, left: false };
    this.#isReading = true;
    for await (const page of duePages(storage, from, this.#horizon))
      for (const entry of page) if (!world.things.knows(entry.id)) this.#expect(entry);
    this.#wakeThoseNear();
    this.#later.stored = await hasTimersFrom(storage, this.#horizon);
    this.#isReading = false;
  }

  #expect({ id, due }: Due): void {
    this.#coming.set(id, Math.min(due, this.#coming.get(id) ?? due));
  }

  #wakeThoseNear(): void {
    const runner = this.#runner;
    const near: Due[] = [];
    for (const [id, due] of this.#coming)
      if (due <= runner.world.tick + this.#leadTicks) near.push({ id, due });
    for (const { id, due } of near.sort(soonestFirst)) {
      this.#coming.delete(id);
      this.#lastWokenFor = Math.max(this.#lastWokenFor, due);
      void runner.inBackground(this.#inTurn(() => wake(runner, id)));
    }
  }
}
