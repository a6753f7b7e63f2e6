import { defineBehavior } from "../core/behavior-type.ts";
import { millisecondsIn } from "../schema/duration.ts";
import { chainOf } from "./chain.ts";
import { runChain } from "./run-chain.ts";
import { defineTrigger } from "./trigger.ts";

export const Periodic = defineBehavior({
  name: "periodic",
  internal: true,
  tick({ world, thing }) {
    // Each Thing keeps its own beat, so that a row of criers does not shout in chorus.
    const beat = world.tick + Number.parseInt(thing.id.slice(-4), 16);
    const due = chainOf(thing, "periodic").filter(
      ({ every }) => !every || beat % Math.max(1, world.ticksIn(millisecondsIn(every))) === 0,
    );
    runChain(thing, "periodic", {}, due);
  },
});

export const periodic = defineTrigger({
  name: "periodic",
  summary: "Each tick, or as often as `every` says, while a player is in the area",
  behavior: Periodic,
});
