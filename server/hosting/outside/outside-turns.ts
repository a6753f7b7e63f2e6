import pLimit from "p-limit";
import type { OutsideContext } from "../../engine/core/outside.ts";
import type { Bill, TurnRunner } from "../turns/turn-runner.ts";

/** The database answers in order, so each load that is under way stands before a player's commit. */
const AT_ONCE = 8;

/** Lets in the turns of routes, jobs and hooks a few at a time, since they may ask for thousands at once. */
export class OutsideTurns {
  readonly runner: TurnRunner;
  /** Those that have been asked for, and have yet to run. */
  readonly waiting = new Set<Promise<unknown>>();
  readonly #shared = pLimit(AT_ONCE);

  constructor(runner: TurnRunner) {
    this.runner = runner;
  }

  /** A `turn` for one caller. Its turns run in order, and take one place among those of the others. */
  newLine(bill?: Bill): OutsideContext["turn"] {
    const { runner } = this;
    const own = pLimit(1);
    return async (work) => {
      const ran = own(() => this.#shared(() => runner.turn(() => work(runner.world), bill)));
      this.waiting.add(ran);
      const saved = ran
        .finally(() => this.waiting.delete(ran))
        .then((result) => runner.committer.saved().then(() => result));
      runner.inBackground(saved.catch(() => undefined));
      return saved;
    };
  }
}
