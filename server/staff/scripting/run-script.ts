import { type HandlerResult, UndoBinding } from "../../engine/chains/handler.ts";
import { outlastRefusal } from "../../engine/commands/outlast-refusal.ts";
import { OverBudget } from "../../engine/core/meter.ts";
import { Player } from "../../features/characters/player.ts";
import { describeFault, withAdvice } from "./advice.ts";
import { answer } from "./answer.ts";
import { Budgets, STEPS } from "./budget.ts";
import { isResting, noteFault, notePassedOver, report } from "./faults.ts";
import { type Limit, MOST_NESTED, Sandbox, ScriptFault } from "./sandbox.ts";
import { Scene, TURN_IS_SPENT } from "./scene.ts";
import type { ScriptContext } from "./script.ts";
import { prepared } from "./syntax.ts";
import { UndoScript } from "./undo-script.ts";

const SHARE_IS_SPENT = "The scripts that no player sets off have had their share for now.";

const LIMITS: Readonly<Record<Limit, string>> = {
  steps: "It took too many steps. Look for a loop that never ends, or do less at a time.",
  memory: "It ran out of memory.",
  depth: "Its calls or its data were nested too deep. Look for a function that calls itself.",
  nesting: `Scripts set each other off ${MOST_NESTED} deep, which is the limit.`,
};

/** Runs a script whole or not at all. @throws UndoScript */
export function runScript(context: ScriptContext): HandlerResult {
  const { world, actor, label } = context;
  const budget = world.use(Budgets);
  const outer = budget.manner;
  const isUnprompted = label !== undefined || !actor?.has(Player);
  // What has begun is let finish, and a wait has had its place in the queue.
  if (!outer && isUnprompted && label === undefined && mustPause(context)) return false;
  if (budget.leftInTurn <= 0) throw new UndoScript(notePassedOver(context, TURN_IS_SPENT));
  budget.manner ??= isUnprompted ? "unprompted" : "prompted";
  try {
    return keptIfCancelling(context);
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
    error.explain(context.actor);
  }
}

function mustPause(context: ScriptContext): boolean {
  const { world, self, args } = context;
  if (isResting(world, args)) report(context);
  else if (world.use(Budgets).isSpent(self.area)) report(notePassedOver(context, SHARE_IS_SPENT));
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
    return { scene, result: world.journal.atomically(() => interpret(scene, context)) };
  };
  const { scene, result } =
    outlastRefusal(world, deed, (done) => done?.scene.cancellation !== undefined) ?? {};
  if (scene?.cancellation !== undefined) context.cancel?.(scene.cancellation);
  return result ?? (scene?.endsChain || scene?.cancellation !== undefined || undefined);
}

function interpret(scene: Scene, context: ScriptContext): boolean | undefined {
  const { world, self, args } = context;
  const [budget, { area }] = [world.use(Budgets), self];
  const isTrusted = budget.manner === "prompted" && !isResting(world, args);
  const most = isTrusted ? STEPS.prompted : STEPS.unprompted;
  const left = budget.leftInTurn;
  const fail = (line: number | undefined, cause: string, needsRest = false): never => {
    throw new UndoScript(noteFault(context, describeFault(args.code, line, cause), needsRest));
  };
  const { code, fault } = prepared(args.code);
  if (fault) fail(fault.line, fault.message);
  const { steps, result, failure } = world.use(Sandbox)({
    code,
    steps: Math.max(0, Math.min(most, left)),
    now: world.clock.now(),
    answer: (request) => answer(scene, request),
  });
  budget.spend(area, STEPS.start + steps);
  if (!failure) return result;
  const { line } = failure;
  if ("message" in failure) return fail(line, withAdvice(failure.message, context));
  if ("limit" in failure)
    return failure.limit === "steps" && left < most
      ? fail(line, TURN_IS_SPENT)
      : fail(line, LIMITS[failure.limit], failure.limit !== "nesting");
  const { thrown } = failure;
  if (thrown instanceof ScriptFault) return fail(line, thrown.message);
  // That ends the whole turn, so only the log and `@examine` can tell of it.
  if (thrown instanceof OverBudget)
    report(noteFault(context, describeFault(args.code, line, thrown.message), true));
  throw thrown;
}
