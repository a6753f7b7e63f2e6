import equal from "fast-deep-equal";
import type { Behavior } from "./behavior.ts";
import type { EventType } from "./events.ts";
import { type Part, partAt } from "./part.ts";
import { ChangedParts, type Template } from "./template.ts";
import type { Thing } from "./thing.ts";

// A Thing taken together with its parts.

/** The events, and the triggers of the same names, that a player aims at either a Thing or one of its parts. */
const AIMED: ReadonlySet<string> = new Set(["examined", "used", "opened"]);

const NO_PARTS: readonly Part[] = [];

/** What is not aimed reaches a Thing's parts whenever it reaches the Thing. */
export function isAimed(event: string): boolean {
  return AIMED.has(event);
}

/** Those of its parts that may have behaviors or bindings, in an order that play does not change. */
export function livePartsOf(thing: Thing): readonly Part[] {
  const { template, own, behaviors } = thing.state;
  const changed = own[ChangedParts.name];
  if (!template.liveParts && !behaviors.parts && !changed) return NO_PARTS;
  const inPlay = [...(behaviors.parts?.keys() ?? []), ...Object.keys(changed ?? {})].sort();
  const paths = new Set([...(template.liveParts ?? []), ...inPlay]);
  return [...paths].flatMap((path) => partAt(thing, path) ?? []);
}

/** Its own behaviors, and then those of its parts. */
export function allBehaviorsOf(thing: Thing): readonly Behavior[] {
  const parts = livePartsOf(thing);
  return parts.length === 0
    ? thing.behaviors
    : thing.behaviors.concat(parts.flatMap((part) => part.behaviors));
}

/** As `allBehaviorsOf`, without those of parts that are resting, which have nothing to start or stop. */
export function instancesOn(thing: Thing): readonly Behavior[] {
  const { running, parts } = thing.state.behaviors;
  if (!parts) return running;
  return running.concat([...parts.keys()].sort().flatMap((path) => parts.get(path)?.running ?? []));
}

/** The behaviors that hear an event which reaches a Thing. */
export function hearersOn(thing: Thing, type: EventType<unknown>): readonly Behavior[] {
  const { template, behaviors } = thing.state;
  const hasMore = template.liveParts !== undefined || behaviors.parts !== undefined;
  return hasMore && !isAimed(type.name) ? allBehaviorsOf(thing) : behaviors.running;
}

/** Can a Thing take another template, and keep its behaviors and those of its parts as they are? */
export function keepsBehaviors(thing: Thing, after: Template): boolean {
  const { template: before, behaviors } = thing.state;
  const isDeep = Boolean(before.liveParts ?? after.liveParts ?? behaviors.parts);
  return giveTheSame(before, after, isDeep);
}

function giveTheSame(a: Template | undefined, b: Template | undefined, isDeep: boolean): boolean {
  if (!a || !b || a === b) return a === b;
  const keys = isDeep ? Object.keys({ ...a.parts, ...b.parts }) : [];
  return (
    a.behaviors.length === b.behaviors.length &&
    a.behaviors.every(({ type, state }, index) => {
      const other = b.behaviors[index];
      return type === other?.type && equal(state, other.state);
    }) &&
    keys.every((key) => giveTheSame(a.parts[key], b.parts[key], true))
  );
}
