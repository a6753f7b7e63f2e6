import { z } from "zod";
import { defineBehavior } from "../../engine/core/behavior-type.ts";
import type { Thing } from "../../engine/core/thing.ts";
import { Adding } from "../../engine/core/thing-events.ts";
import { the } from "../../engine/text/the.ts";
import { containerSays } from "./carrying-sentences.ts";
import { weightIn, weightOf } from "./weight.ts";

/** Things can be put in it, and it vetoes what does not fit. */
export const Container = defineBehavior({
  name: "container",
  summary: "Things can be put in it",
  state: {
    capacity: z.int().min(0).optional().describe("How many Things it holds"),
    maxWeight: z.number().min(0).optional().describe("How much weight it holds"),
  },
  listen(on) {
    on(Adding, ({ world, thing: container, part, state }, { thing, to, cancel }) => {
      // `followStowing` keeps the limits of a part.
      if (part) return;
      const { capacity, maxWeight } = state;
      const { containerDepth } = world.limits;
      const isWeighed = maxWeight !== undefined && !thing.ancestors.includes(container);
      if (isWeighed && weightIn(container) + weightOf([thing]) > maxWeight)
        cancel(containerSays.tooHeavy({ container: the(container) }));
      if (to !== container) return;
      if (capacity !== undefined && container.node.childCount >= capacity)
        cancel(containerSays.full({ container: the(container) }));
      if (depthOf(container) + heightOf(thing) > containerDepth)
        cancel(containerSays.tooDeep({ most: containerDepth }));
    });
  },
});

export function depthOf(container: Thing): number {
  return [container, ...container.ancestors].filter((thing) => thing.has(Container)).length;
}

/** What holds Things counts even while it is no container, since it may become one again. */
export function heightOf(thing: Thing): number {
  return thing.has(Container) || thing.node.childCount > 0
    ? 1 + thing.children.reduce((tallest, child) => Math.max(tallest, heightOf(child)), 0)
    : 0;
}
