import type { Clock } from "../engine/core/world.ts";
import type { SetAlarm } from "../hosting/turns/storage-link.ts";

const EPOCH = Date.UTC(2030, 0, 1);

/** Real time for a test game, which moves only when the test says. */
export class TestClock implements Clock {
  readonly #alarms = new Set<{ readonly at: number; readonly ring: () => void }>();
  #now = EPOCH;

  readonly now = (): number => this.#now;

  readonly setAlarm: SetAlarm = (milliseconds, ring) => {
    const alarm = { at: this.#now + milliseconds, ring };
    this.#alarms.add(alarm);
    return () => this.#alarms.delete(alarm);
  };

  advance(milliseconds: number): void {
    this.#now += milliseconds;
  }

  /** Rings the alarms that are due, in the order that they were set. */
  ring(): void {
    for (const alarm of [...this.#alarms])
      if (alarm.at <= this.#now && this.#alarms.delete(alarm)) alarm.ring();
  }
}
