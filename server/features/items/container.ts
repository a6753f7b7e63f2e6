import { z } from "zod";
import { defineBehavior } from "../../engine/core/behavior-type.ts";
import { Part } from "../../engine/core/part.ts";
import type { Thing } from "../../engine/core/thing.ts";
import { Adding } from "../../engine/core/thing-events.ts";
import { labelOf } from "../matching/labels.ts";
import { containerSays } from "./carrying-sentences.ts";
import {
  contentsOfPart,
  destinationOf,
  holderOf,
  isSame,
  isWithin,
  outwardFrom,
} from "./compartments.ts";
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
    on(Adding, ({ world, thing: owner, part, state }, { thing, to, cancel }) => {
      const [holder, into] = [part ?? owner, part ? destinationOf(thing, to) : to];
      // A part hears of all that enters its owner.
      if (part && !isWithin(into, part)) return;
      const { maxWeight } = state;
      const { containerDepth } = world.limits;
      const isWeighed = maxWeight !== undefined && !isWithin(holderOf(thing), holder);
      if (
        isWeighed &&
        (part ? weightInPart(part) : weightIn(owner)) + weightOf([thing]) > maxWeight
      )
        cancel(containerSays.tooHeavy({ container: labelOf(holder) }));
      if (!isSame(into, holder)) return;
      if (isFull(holder)) cancel(containerSays.full({ container: labelOf(holder) }));
      if (depthOf(holder) + heightOf(thing) > containerDepth)
        cancel(containerSays.tooDeep({ most: containerDepth }));
    });
  },
});

export function isFull(holder: Thing | Part): boolean {
  const capacity = holder.find(Container)?.state.capacity;
  if (capacity === undefined) return false;
  return (
    (holder instanceof Part ? contentsOfPart(holder).length : holder.node.childCount) >= capacity
  );
}

function weightInPart(part: Part): number {
  return weightOf(part.owner.children.filter((child) => isWithin(holderOf(child), part)));
}

function depthOf(container: Thing | Part): number {
  return outwardFrom(container).filter((holder) => holder.has(Container)).length;
}

/** What holds Things counts even while it is no container, since it may become one again. */
function heightOf(thing: Thing): number {
  return thing.has(Container) || thing.node.childCount > 0
    ? 1 + thing.children.reduce((tallest, child) => Math.max(tallest, heightOf(child)), 0)
    : 0;
}
