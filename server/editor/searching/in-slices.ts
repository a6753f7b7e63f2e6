import { longResult } from "../../engine/core/long-result.ts";
import { defineService } from "../../engine/core/service.ts";
import type { Thing } from "../../engine/core/thing.ts";
import { Search } from "../../staff/building/search/search.ts";

/** By the name of some work, the call that last asked for it. A call is known by all the runs of its turn. */
const Askers = defineService(() => ({
  latest: new Map<string, object>(),
  seen: new WeakSet<object>(),
}));

type Run<Result> = (search: Search) => Promise<Result>;

/**
 * Gives a call the result of a search in short turns. A builder's calls of one `sort` take turns with each other,
 * and not with their commands. It goes on if they log in or out of the game meanwhile.
 */
export function inSlices<Result>(
  builder: Thing,
  sort: string,
  run: Run<Result>,
  isWanted = (): boolean => true,
): Result {
  return longResult(builder.world, {
    work: workOf(builder, sort),
    question: sort,
    run: (turns) => run(new Search(builder, turns, isWanted)),
  });
}

/** As `inSlices`, but the builder's next call of that sort breaks this one off, so that typing leaves no queue. */
export function latestInSlices<Result>(builder: Thing, sort: string, run: Run<Result>): Result {
  const { allRuns: asker } = builder.world;
  const { latest, seen } = builder.world.use(Askers);
  const work = workOf(builder, sort);
  if (!seen.has(asker)) latest.set(work, asker);
  seen.add(asker);
  const isWanted = (): boolean => latest.get(work) === asker;
  const runAndLeave: Run<Result> = (search) =>
    run(search).finally(() => isWanted() && latest.delete(work));
  return inSlices(builder, sort, runAndLeave, isWanted);
}

function workOf({ id }: Thing, sort: string): string {
  return `the editor's ${sort} for ${id}`;
}
