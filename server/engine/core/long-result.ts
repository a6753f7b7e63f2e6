import { type LongWork, NotLoaded, type Turns } from "./not-loaded.ts";
import { defineService } from "./service.ts";
import type { World } from "./world.ts";

/** For each turn that has waited, how each question came out. */
const Outcomes = defineService(
  () => new WeakMap<object, Map<string, PromiseSettledResult<unknown>>>(),
);

export interface Inquiry<Result> extends Pick<LongWork, "work"> {
  /** Tells apart those that one turn makes. */
  readonly question: string;
  run(turns: Turns): Promise<Result>;
}

/**
 * Gives a turn the result of long work, or throws its error, by running the turn again when that is done.
 * No other turn gets that result. One that waits for `work` of the same name has its own run afterwards.
 */
export function longResult<Result>(world: World, { work, question, run }: Inquiry<Result>): Result {
  const outcomes = world.use(Outcomes).get(world.allRuns) ?? new Map();
  world.use(Outcomes).set(world.allRuns, outcomes);
  const outcome: PromiseSettledResult<Result> | undefined = outcomes.get(question);
  if (outcome?.status === "fulfilled") return outcome.value;
  if (outcome) throw outcome.reason;
  const settle = async (turns: Turns): Promise<void> => {
    const [settled] = await Promise.allSettled([run(turns)]);
    outcomes.set(question, settled);
  };
  return world.journal.abort(new NotLoaded({ work, run: settle }));
}
