import type { Due } from "../../engine/core/store.ts";
import { duePages } from "./due-pages.ts";
import type { TurnRunner } from "./turn-runner.ts";
import { wake } from "./wake.ts";

const LOADS_PER_ROUND = 25;
const THINGS_PER_ROUND = 2000;

/** Works off the timers that were due before the start. There may be more than memory would hold at once. */
export class Overdue {
  readonly #runner: TurnRunner;
  readonly #pages: AsyncGenerator<Due[]>;
  #page: Due[] = [];
  #state: "waiting" | "busy" | "done" = "waiting";

  constructor(runner: TurnRunner, before: number) {
    this.#runner = runner;
    this.#pages = duePages(runner.storage, 0, before);
  }

  /** Wakes a few more in the background, unless the last few are still loading. */
  advance(): void {
    if (this.#state !== "waiting") return;
    this.#state = "busy";
    void this.#runner.inBackground(this.#round());
  }

  async #round(): Promise<void> {
    while (this.#page.length === 0) {
      const next = await this.#pages.next();
      if (next.done) {
        this.#state = "done";
        return;
      }
      this.#page = next.value;
    }
    const { things } = this.#runner.world;
    const mostThings = things.count + THINGS_PER_ROUND;
    for (let loads = 0; loads < LOADS_PER_ROUND && things.count < mostThings; ) {
      const next = this.#page.shift();
      if (!next) break;
      if (await wake(this.#runner, next.id)) loads += 1;
    }
    this.#state = "waiting";
  }
}
