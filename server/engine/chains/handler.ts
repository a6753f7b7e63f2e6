import type { z } from "zod";
import { type FieldSchemas, type StateOf, schemaOfFields } from "../core/behavior-type.ts";
import type { Part } from "../core/part.ts";
import { tellReason } from "../core/reasons.ts";
import { defineService } from "../core/service.ts";
import { synchronous } from "../core/synchronous.ts";
import type { Thing } from "../core/thing.ts";
import type { World } from "../core/world.ts";
import type { Message } from "../words/phrase.ts";
import { SaidError } from "../words/said-error.ts";
import type { Binding } from "./binding.ts";
import type { TriggerOccasion } from "./trigger.ts";

/** What a handler's `run` is given. */
export interface HandlerContext<Args = unknown> extends TriggerOccasion {
  readonly world: World;
  /** The Thing whose chain is running, or whose part's. */
  readonly self: Thing;
  /** The part that has the binding, unless `self` has it. */
  readonly part?: Part;
  /** @internal */
  readonly binding: Binding;
  /** It is in the `also` of a price, which may be handed back if this does not apply. */
  readonly isPaidFor?: boolean;
  /** It is in a list that `runCalls` makes, so it may `refuse`, which takes back the whole list. */
  readonly isAllOrNone?: boolean;
  /** The binding's `with`. */
  readonly args: Args;
}

/** `true` ends the chain. `false` says that the handler did not apply. Nothing lets the chain go on. */
// biome-ignore lint/suspicious/noConfusingVoidType: a handler with no `return` must fit
export type HandlerResult = boolean | void;

/** What `defineHandler` takes: a handler's name, its arguments and its code. */
export interface HandlerDefinition<S extends FieldSchemas> {
  /** What world files write after `call:`. */
  readonly name: string;
  /** One line for builders, shown by editors. */
  readonly summary: string;
  /** The fields of `with`. */
  readonly args?: S;
  /** The only events that it makes sense on. */
  readonly on?: readonly string[];
  /** It makes sense only on a whole Thing, so `check` refuses it on a part. */
  readonly wholeOnly?: boolean;
  /** It only speaks or shows, so beside a price it is not what is paid for. */
  readonly onlyWords?: boolean;
  readonly run: (context: HandlerContext<StateOf<S>>) => HandlerResult;
  /** Makes it a price. If nothing in its binding's `also` applies but words, the binding is taken back, and the actor reads this. */
  readonly refund?: () => Message;
}

/** Something that world files can bind with `call:`. */
export interface Handler {
  readonly name: string;
  readonly summary: string;
  /** @internal */
  readonly args: z.ZodObject;
  /** @internal */
  readonly on: readonly string[] | undefined;
  /** @internal */
  readonly wholeOnly?: boolean;
  /** @internal */
  readonly run: (context: HandlerContext<unknown>) => HandlerResult;
  /** @internal */
  readonly onlyWords?: boolean;
  /** @internal */
  readonly refund?: () => Message;
}

/**
 * Defines something that world files can `call`. Name the result in a module's `handlers`.
 *
 * @example
 * ```ts
 * const whisper = defineHandler({
 *   name: "whisper",
 *   summary: "Whispers to the actor",
 *   args: { text: lineChoices },
 *   run: (context) => context.actor?.tell(pickLine(context, context.args.text)),
 * });
 * ```
 */
export function defineHandler<S extends FieldSchemas = Record<never, never>>({
  name,
  summary,
  on,
  wholeOnly,
  run,
  onlyWords,
  refund,
  ...definition
}: HandlerDefinition<S>): Handler {
  const args = schemaOfFields(name, definition.args);
  return {
    name,
    summary,
    on,
    wholeOnly,
    args,
    onlyWords,
    refund,
    run: (context) =>
      synchronous(run({ ...context, args: args.parse(context.args) as StateOf<S> })),
  };
}

export function whyNotFromParts(handler: string): string {
  // Not for players, but for authors.
  return `The handler "${handler}" acts on a whole Thing, so a part cannot call it. Bind it to the part's owner.`;
}

export const Handlers = defineService((): ReadonlyMap<string, Handler> => new Map());

/** A handler throws it to take back its whole binding. The actor reads the message, and the turn goes on. */
export class UndoBinding extends SaidError {
  /** Runs once the binding has been taken back. */
  explain(actor?: Thing): void {
    if (actor) tellReason(actor, this.said);
  }
}
