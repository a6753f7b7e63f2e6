import { type Listen, withDescendants } from "../../engine/core/events.ts";
import { defineService } from "../../engine/core/service.ts";
import type { Thing } from "../../engine/core/thing.ts";
import { Moved } from "../../engine/core/thing-events.ts";
import type { World } from "../../engine/core/world.ts";
import { numberAttribute } from "../../engine/kinds/attributes.ts";

interface Weighing {
  readonly weight: number;
  /** It holds only until any Thing is rewritten, since that may have changed a weight. */
  readonly rewrites: number;
}

/** The containers that this turn has weighed, so that filling one does not weigh it all again for each Thing. */
const Weighed = defineService(() => new Map<Thing, Weighing>());

/** With all that they hold. */
export function weightOf(things: readonly Thing[]): number {
  let sum = 0;
  for (const thing of withDescendants(things)) sum += numberAttribute(thing, "weight") ?? 0;
  return sum;
}

export function weightIn(container: Thing): number {
  const { world } = container;
  const { rewrites } = world.things;
  const weighed = world.use(Weighed);
  const last = weighed.get(container);
  if (last?.rewrites === rewrites) return last.weight;
  const weight = weightOf(container.children);
  world.journal.put(weighed, container, { weight, rewrites });
  world.beforeTurnEnds(world.universe, forgetWeights);
  return weight;
}

/** Makes a change that alters no weight, so that what this turn has weighed still holds. */
export function keepingWeights(world: World, change: () => void): void {
  const before = world.things.rewrites;
  change();
  const { rewrites } = world.things;
  const weighed = world.use(Weighed);
  for (const [container, last] of weighed)
    if (last.rewrites === before) world.journal.put(weighed, container, { ...last, rewrites });
}

export function followWeights(on: Listen): void {
  on(Moved, ({ thing, from }) => {
    const { journal } = thing.world;
    const weighed = thing.world.use(Weighed);
    if (weighed.size === 0) return;
    for (const holder of from ? [from, ...from.ancestors] : [])
      if (weighed.has(holder)) journal.put(weighed, holder, undefined);
    for (const holder of thing.ancestors) {
      const last = weighed.get(holder);
      if (last) journal.put(weighed, holder, { ...last, weight: last.weight + weightOf([thing]) });
    }
  });
}

function forgetWeights({ world }: Thing): void {
  const weighed = world.use(Weighed);
  for (const container of weighed.keys()) world.journal.put(weighed, container, undefined);
}
