import equal from "fast-deep-equal";
import { Custody } from "./template.ts";
import type { Thing } from "./thing.ts";
import { ownedBy } from "./thing-row.ts";
import { allBehaviorsOf } from "./whole-thing.ts";

/**
 * Notes all that a Thing is and holds, however deep. Timers that run down are no change.
 * @returns a test of whether it has since been changed, by play or by a new definition.
 *
 * @example
 * ```ts
 * const hasChanged = watchForChange(thing);
 * worsen(thing, "burnt");
 * if (hasChanged()) actor.tell("It is not what it was.");
 * ```
 */
export function watchForChange(thing: Thing): () => boolean {
  const before = likenessOf(thing);
  return () => !thing.exists || !equal(before, likenessOf(thing));
}

/** State is frozen and shared, so this copies little, and what is untouched compares at once. */
function likenessOf(root: Thing): unknown[] {
  return ownedBy(root).map((thing) => {
    const { kind, values, parts } = thing.template;
    const { [Custody.name]: _custody, ...own } = thing.state.own;
    const holder = thing === root ? undefined : thing.parent?.id;
    const states = allBehaviorsOf(thing).map(({ type, state }) => [type.name, state]);
    return [thing.id, holder, kind, values, parts, own, states];
  });
}
