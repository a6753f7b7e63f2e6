import type { Thing } from "../core/thing.ts";
import { type Binding, Chains, flagsOfBinding } from "./binding.ts";
import { setFlag } from "./flags.ts";
import { Handlers } from "./handler.ts";
import { Triggers } from "./trigger.ts";

const NO_BINDINGS: readonly Binding[] = [];

/** A Thing's handlers for one event in the order that they run: its own, then the event's defaults. */
export function chainOf(thing: Thing, event: string): readonly Binding[] {
  const own = thing.read(Chains, event) ?? NO_BINDINGS;
  const defaults = thing.world.use(Triggers).get(event)?.defaults?.(thing);
  return defaults ? [...own, ...defaults] : own;
}

/** A Thing's bindings for every event. */
export function bindingsOn(thing: Thing): Binding[] {
  return [...thing.world.use(Triggers).keys()].flatMap((event) => chainOf(thing, event));
}

/**
 * Adds a binding to the end of a Thing's chain, or with `prepend` to its start. The change is
 * saved.
 *
 * @example
 * ```ts
 * bind(thing, { on: "arriving", call: "say", with: { text: "Welcome, {actor}." } });
 * ```
 */
export function bind(thing: Thing, binding: Binding): void {
  const trigger = thing.world.use(Triggers).get(binding.on);
  const handler = thing.world.use(Handlers).get(binding.call);
  if (!trigger || !handler)
    throw new Error(
      `Cannot bind "${binding.call}" to "${binding.on}": this game lacks one of them.`,
    );
  handler.args.parse(binding.with ?? {});

  const own = thing.read(Chains, binding.on) ?? NO_BINDINGS;
  thing.write(Chains, binding.on, binding.prepend ? [binding, ...own] : [...own, binding]);
  for (const flag of flagsOfBinding(binding)) setFlag(thing, flag);
  if (trigger.behavior && !thing.has(trigger.behavior)) thing.attach(trigger.behavior, {});
}

/** Removes a handler's bindings from a chain. */
export function unbind(thing: Thing, event: string, handler: string): void {
  const rest = (thing.read(Chains, event) ?? NO_BINDINGS).filter(({ call }) => call !== handler);
  thing.write(Chains, event, rest.length > 0 ? rest : undefined);
}
