import type { Behavior } from "./behavior.ts";
import { byId } from "./by-id.ts";
import { instancesOn } from "./whole-thing.ts";

/** By Thing and then by place on it, so that the order does not depend on what was loaded when. */
export function inTurnOrder(a: Behavior, b: Behavior): number {
  const { thing } = a;
  if (thing !== b.thing) return byId(thing, b.thing);
  const all = instancesOn(thing);
  return all.indexOf(a) - all.indexOf(b);
}

/** Keeps a list in turn order as its members come and go. */
export class TurnOrder {
  #given: readonly Behavior[] = [];
  #sorted: readonly Behavior[] = [];

  /** Costs nothing while it is given the same array. */
  of(behaviors: readonly Behavior[]): readonly Behavior[] {
    if (behaviors === this.#given) return this.#sorted;
    const newcomers = new Set(behaviors);
    // Those that stay are in order already, which makes the sort little more than one pass.
    const staying = this.#sorted.filter((behavior) => newcomers.delete(behavior));
    this.#given = behaviors;
    this.#sorted = [...staying, ...newcomers].sort(inTurnOrder);
    return this.#sorted;
  }
}
