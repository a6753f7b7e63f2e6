import { defineBehavior } from "../core/behavior-type.ts";
import { livePartsOf } from "../core/whole-thing.ts";
import { millisecondsIn } from "../schema/duration.ts";
import type { Binding } from "./binding.ts";
import { chainOf } from "./chain.ts";
import { runLinks } from "./run-chain.ts";
import { defineTrigger } from "./trigger.ts";

export const Periodic = defineBehavior({
  name: "periodic",
  internal: true,
  tick({ world, thing }) {
    // Each Thing keeps its own beat, so that a row of criers does not shout in chorus.
    const beat = world.tick + Number.parseInt(thing.id.slice(-4), 16);
    const isDue = ({ every }: Binding): boolean =>
      !every || beat % Math.max(1, world.ticksIn(millisecondsIn(every))) === 0;
    // Nothing is at stake between them, so one chain's end is not the end of another.
    for (const subject of [thing, ...livePartsOf(thing)]) {
      const due = chainOf(subject, "periodic").filter(isDue);
      runLinks(
        due.map((binding) => ({ subject, binding })),
        {},
      );
    }
  },
});

export const periodic = defineTrigger({
  name: "periodic",
  summary: "Each tick, or as often as `every` says, while a player is in the area",
  behavior: Periodic,
});
