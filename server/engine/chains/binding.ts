import { z } from "zod";
import type { JsonObject } from "../core/json.ts";
import type { ValueGroup } from "../core/template.ts";
import { duration } from "../schema/duration.ts";
import { type BindingCondition, bindingCondition } from "./binding-condition.ts";
import { flag } from "./flags.ts";
import type { Handler } from "./handler.ts";
import type { Trigger } from "./trigger.ts";

/** Names a handler to run, and its arguments. */
export type HandlerCall = {
  /** The handler's name. */
  readonly call: string;
  /** The handler's arguments. */
  readonly with?: JsonObject;
};

/** One of a list of calls that a section holds. It is left out unless its `if` holds. */
export type Call = HandlerCall & { readonly if?: BindingCondition };

/** One link of a chain: when this happens, call that. */
export type Binding = HandlerCall & {
  /** The trigger's name. */
  readonly on: string;
  readonly if?: BindingCondition;
  /** Further calls, made unless the first found that it did not apply. */
  readonly also?: readonly HandlerCall[];
  /** Ends the chain once this binding has applied. */
  readonly stop?: boolean;
  /** Goes ahead of the bindings that are inherited. */
  readonly prepend?: boolean;
  /** Land on the Thing under the handler's name, as `thank/vocal`. */
  readonly flags?: readonly string[];
  /** For `periodic`: how often. By default, each tick. */
  readonly every?: string;
};

/** By event, the Thing's bindings in order. */
export const Chains: ValueGroup<readonly Binding[]> = { name: "chains" };

export function flagsOfBinding({ call, flags = [] }: Binding): string[] {
  return flags.map((written) => (/^[^=]*\//.test(written) ? written : `${call}/${written}`));
}

/** The part of a game's rules that bindings are written in. */
export interface TriggerRules {
  readonly triggers: ReadonlyMap<string, Trigger>;
  readonly handlers: ReadonlyMap<string, Handler>;
}

/** One option for each handler, with its own arguments and these further fields. */
export function callSchema(
  handlers: Iterable<Handler>,
  fields: (handler: Handler) => z.ZodRawShape,
): z.ZodType {
  const options = [...handlers].map(
    (handler): z.ZodObject =>
      z.strictObject({
        ...fields(handler),
        call: z.literal(handler.name).describe(handler.summary),
        with: handler.args.safeParse({}).success ? handler.args.optional() : handler.args,
      }),
  );
  return z.discriminatedUnion("call", options as [z.ZodObject]);
}

export function bindingSchema({ handlers, triggers }: TriggerRules): z.ZodType {
  const callWith = (fields: (handler: Handler) => z.ZodRawShape): z.ZodType =>
    callSchema(handlers.values(), fields);
  const shared = {
    if: bindingCondition.optional().describe("Call it only if all of this holds"),
    also: z
      .array(callWith(() => ({})))
      .optional()
      .describe("Further calls, made when the first one applies"),
    stop: z.boolean().optional().describe("End the chain once this has applied"),
    prepend: z.boolean().optional().describe("Run before the inherited bindings"),
    flags: z
      .array(flag)
      .optional()
      .describe("Flags for the handler, which land on the Thing as HANDLER/FLAG"),
    every: duration.optional().describe("For `periodic`: how often. By default, each tick"),
  };
  return callWith((handler) => ({ on: z.enum(handler.on ?? [...triggers.keys()]), ...shared }));
}
