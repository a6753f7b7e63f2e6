import type { Part } from "../core/part.ts";
import { Thing } from "../core/thing.ts";
import { livePartsOf } from "../core/whole-thing.ts";
import { type Binding, Chains } from "./binding.ts";
import { Triggers } from "./trigger.ts";

const NO_BINDINGS: readonly Binding[] = [];

/** A Thing's or a part's handlers for one event in the order that they run: its own, then the event's defaults. */
export function chainOf(subject: Thing | Part, event: string): readonly Binding[] {
  const [own, defaults] = [ownChainOf(subject, event), defaultsOf(subject, event)];
  return defaults.length > 0 ? [...own, ...defaults] : own;
}

/** A Thing's or a part's bindings for every event. */
export function bindingsOn(subject: Thing | Part): Binding[] {
  return [...subject.world.use(Triggers).keys()].flatMap((event) => chainOf(subject, event));
}

export function ownChainOf(subject: Thing | Part, event: string): readonly Binding[] {
  return subject.read(Chains, event) ?? NO_BINDINGS;
}

export function defaultsOf(subject: Thing | Part, event: string): readonly Binding[] {
  if (!(subject instanceof Thing)) return NO_BINDINGS;
  return subject.world.use(Triggers).get(event)?.defaults?.(subject) ?? NO_BINDINGS;
}

/** Has it, or one of its parts, a binding for this event? */
export function heeds(thing: Thing, event: string): boolean {
  const hasChain = (subject: Thing | Part): boolean => chainOf(subject, event).length > 0;
  return hasChain(thing) || livePartsOf(thing).some(hasChain);
}
