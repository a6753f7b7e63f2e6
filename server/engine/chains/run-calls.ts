import { Refusal } from "../core/refusal.ts";
import type { Thing } from "../core/thing.ts";
import type { Message } from "../words/phrase.ts";
import type { Call } from "./binding.ts";
import { conditionHolds } from "./binding-condition.ts";
import { Handlers, UndoBinding } from "./handler.ts";
import { lineSays } from "./lines.ts";
import { runBinding, withinLimits } from "./run-chain.ts";
import type { TriggerOccasion } from "./trigger.ts";

/**
 * Makes some calls in order, as bindings on `self` would, until one ends the chain. If a price is
 * not paid or a gift cannot be made, all are taken back. @returns the reason, if they were.
 *
 * @example
 * ```ts
 * const reason = runCalls(thing, [{ call: "tell", with: { text: "Well met." } }], { actor });
 * if (reason !== undefined) refuse(reason);
 * ```
 */
export function runCalls(
  self: Thing,
  calls: readonly Call[],
  occasion: TriggerOccasion = {},
): Message | undefined {
  try {
    self.world.journal.atomically(() => calls.some((call) => endsChain(self, call, occasion)));
    return undefined;
  } catch (error) {
    // The actor hears of it from the caller.
    if (error instanceof UndoBinding) error.explain();
    if (error instanceof UndoBinding || error instanceof Refusal) return error.said;
    throw error;
  }
}

function endsChain(self: Thing, call: Call, occasion: TriggerOccasion): boolean {
  if (call.if && !conditionHolds(call.if, self, occasion)) return false;
  const binding = { ...call, on: "call" };
  const result = withinLimits({ self, binding }, () => runBinding(self, binding, occasion, true));
  const isPrice = self.world.use(Handlers).get(call.call)?.refund !== undefined;
  if (isPrice && result === false) throw new UndoBinding(lineSays.unpaid());
  return result === true;
}
