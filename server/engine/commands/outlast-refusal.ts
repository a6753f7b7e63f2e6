import { Refusal } from "../core/refusal.ts";
import { defineService } from "../core/service.ts";
import type { World } from "../core/world.ts";

type Deed = () => void;

/** Runs the part of some work in which deeds are done, and notes them before anything can take them back. */
type Noting = <Result>(part: () => Result) => Result;

/** What the running turn has done that a refusal must not take back. */
const Lasting = defineService(() => ({
  turn: undefined as object | undefined,
  deeds: [] as readonly Deed[],
}));

/**
 * Does a deed now, and gives its result. If that result `counts` and a refusal then takes the command
 * back, the deed is done again. So a guard who stops someone can still shout, and remember it.
 * The second time, the dice fall as they did, but the Things that the command had made are gone.
 *
 * @example
 * ```ts
 * const barTheWay = (guard: Thing, cancel: (reason: string) => void): void => {
 *   outlastRefusal(world, () => setFlag(guard, "alarmed"));
 *   cancel("The guard bars the way.");
 * };
 * ```
 */
export function outlastRefusal<Result>(
  world: World,
  deed: () => Result,
  counts: (result: Result) => boolean = () => true,
): Result {
  const before = lastingDeeds(world);
  const rewindDice = world.random.bookmark();
  const result = deed();
  if (!counts(result)) return result;
  const lasting = world.use(Lasting);
  const { deeds } = lasting;
  world.journal.onRollback(() => {
    lasting.deeds = deeds;
  });
  const again = (): void => {
    rewindDice();
    outlastRefusal(world, deed);
  };
  // It stands for any that were done inside it.
  lasting.deeds = [...before, again];
  return result;
}

/**
 * Runs `work` whole, or else takes back all of it but the deeds that outlast a refusal. Those are
 * the deeds of the last part that it has run through `noting`.
 */
export function untilRefused<Result>(
  world: World,
  work: (noting: Noting) => Result,
  refused: (refusal: Refusal, hasLeftTraces: boolean) => Result,
): Result {
  let undone: readonly Deed[] = [];
  const noting: Noting = (part) => {
    const earlier = lastingDeeds(world).length;
    try {
      return part();
    } finally {
      undone = lastingDeeds(world).slice(earlier);
    }
  };
  try {
    return world.journal.atomically(() => work(noting));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    for (const again of undone) again();
    return refused(error, undone.length > 0);
  }
}

function lastingDeeds(world: World): readonly Deed[] {
  const lasting = world.use(Lasting);
  if (lasting.turn !== world.journal.turn) lasting.deeds = [];
  lasting.turn = world.journal.turn;
  return lasting.deeds;
}
