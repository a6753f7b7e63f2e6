import { type HandlerResult, UndoBinding } from "../../engine/chains/handler.ts";
import { outlastRefusal } from "../../engine/commands/outlast-refusal.ts";
import { coreSays } from "../../engine/core/core-sentences.ts";
import { OverBudget } from "../../engine/core/meter.ts";
import { refuse } from "../../engine/core/refusal.ts";
import { Player } from "../../features/characters/player.ts";
import { answer } from "./answer.ts";
import { Budgets, STEPS } from "./budget.ts";
import { isResting, noteFault, notePassedOver, report } from "./faults.ts";
import { type Ending, type Limit, MOST_NESTED, Sandbox, ScriptFault } from "./sandbox.ts";
import { Scene, TURN_IS_SPENT } from "./scene.ts";
import type { ScriptContext } from "./script.ts";
import { withLoopsMarked } from "./syntax.ts";

const LIMITS: Readonly<Record<Limit, string>> = {
  steps: "It took too many steps. Look for a loop that never ends, or do less at a time.",
  memory: "It ran out of memory.",
  depth: "Its calls or its data were nested too deep. Look for a function that calls itself.",
  nesting: `Scripts set each other off ${MOST_NESTED} deep, which is the limit.`,
};

/** Takes back what a script did before it failed. */
class Failed extends Error {
  readonly failure: NonNullable<Ending["failure"]>;

  constructor(failure: Failed["failure"]) {
    super("A script failed.");
    this.failure = failure;
  }
}

/** Runs a script whole, or takes it back and tells its builders. Then it has not applied, and play goes on. */
export function runScript(context: ScriptContext): HandlerResult {
  const { world, actor, label } = context;
  const budget = world.use(Budgets);
  const outer = budget.manner;
  const isUnprompted = label !== undefined || !actor?.has(Player);
  // What has begun is let finish, and a wait has had its place in the queue.
  if (!outer && isUnprompted && label === undefined && mustPause(context)) return false;
  if (budget.leftInTurn <= 0) {
    notePassedOver(context, TURN_IS_SPENT);
    return false;
  }
  budget.manner ??= isUnprompted ? "unprompted" : "prompted";
  try {
    return keptIfCancelling(context);
  } catch (error) {
    if (!(error instanceof Failed)) throw error;
    return explain(context, error.failure);
  } finally {
    budget.manner = outer;
  }
}

/** For a wait, which has no binding around it to take back. */
export function resumeScript(context: ScriptContext): void {
  try {
    runScript(context);
  } catch (error) {
    if (!(error instanceof UndoBinding)) throw error;
    context.actor?.tell(error.said, "error");
  }
}

function mustPause(context: ScriptContext): boolean {
  const { world, self, args } = context;
  if (isResting(world, args)) report(context);
  else if (world.use(Budgets).isSpent(self.area))
    notePassedOver(context, "The scripts that no player sets off have had their share for now.");
  else return false;
  return true;
}

/** A cancelled command is taken back, but a guard who stops someone has still spoken. */
function keptIfCancelling(context: ScriptContext): HandlerResult {
  const { world, self } = context;
  let isAgain = false;
  const deed = (): { scene: Scene; result?: boolean } | undefined => {
    if (isAgain) {
      if (self.exists) resumeScript({ ...context, cancel: () => undefined });
      return undefined;
    }
    isAgain = true;
    const scene = new Scene(context);
    return { scene, result: world.journal.atomically(() => interpret(scene)) };
  };
  const { scene, result } =
    outlastRefusal(world, deed, (done) => done?.scene.cancellation !== undefined) ?? {};
  if (scene?.cancellation !== undefined) context.cancel?.(scene.cancellation);
  return result ?? (scene?.endsChain || scene?.cancellation !== undefined || undefined);
}

function interpret(scene: Scene): boolean | undefined {
  const { context } = scene;
  const { world, self, args } = context;
  const [budget, { area }] = [world.use(Budgets), self];
  const isTrusted = budget.manner === "prompted" && !isResting(world, args);
  const most = isTrusted ? STEPS.prompted : STEPS.unprompted;
  const left = budget.leftInTurn;
  const { steps, result, failure } = world.use(Sandbox)({
    code: withLoopsMarked(args.code),
    steps: Math.max(0, Math.min(most, left)),
    now: world.clock.now(),
    answer: (request) => answer(scene, request),
  });
  budget.spend(area, STEPS.start + steps);
  if (!failure) return result;
  if ("limit" in failure && failure.limit === "steps" && left < most)
    throw new Failed({ message: TURN_IS_SPENT, line: failure.line });
  if (!("thrown" in failure)) throw new Failed(failure);
  const { thrown, line } = failure;
  if (thrown instanceof ScriptFault) throw new Failed({ message: thrown.message, line });
  // That ends the whole turn, so only the log and `@examine` can tell of it.
  if (thrown instanceof OverBudget) noteFault(context, `${failedAt(line)} ${thrown.message}`, true);
  throw thrown;
}

function explain(context: ScriptContext, failure: Failed["failure"]): false {
  const { actor, label, isAllOrNone, binding } = context;
  const cause =
    "limit" in failure ? LIMITS[failure.limit] : "message" in failure && failure.message;
  noteFault(
    context,
    `${failedAt(failure.line)} ${cause}`,
    "limit" in failure && failure.limit !== "nesting",
  );
  if (isAllOrNone) refuse(coreSays.fault());
  // Whoever only walks by or speaks has asked nothing of it.
  if (label === undefined && ["used", "asked"].includes(binding.on))
    actor?.tell(coreSays.fault(), "error");
  return false;
}

function failedAt(line: number | undefined): string {
  return line === undefined ? "failed." : `failed at line ${line}.`;
}
