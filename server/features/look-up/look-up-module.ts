import type { BehaviorType } from "../../engine/core/behavior-type.ts";
import { BehaviorChanged, WatchedBehaviors } from "../../engine/core/behavior-watch.ts";
import { defineService } from "../../engine/core/service.ts";
import type { Thing } from "../../engine/core/thing.ts";
import { Destroyed, Sweeping, Unshelved } from "../../engine/core/thing-events.ts";
import type { World } from "../../engine/core/world.ts";
import type { Module } from "../../engine/modules/module.ts";
import { blueprintOf } from "../blueprint/current-blueprint.ts";
import { Reconciled } from "../live-update/affected.ts";
import { Findable, indexOf } from "./findable.ts";
import { mayGive } from "./gains.ts";
import { doubt, doubtful } from "./index-states.ts";
import { awaitSurvey, isSurveyFailing } from "./survey-rows.ts";

const Background = defineService(() => ({ isRunning: false }));

/** Keeps a stored index for each behavior that a game lists as `findable`. */
export const lookUp: Module = {
  provides: [{ service: WatchedBehaviors, create: (world) => world.use(Findable) }],
  listen(on) {
    on(BehaviorChanged, ({ thing, type, has }) => file(thing, type, has));
    on(Destroyed, ({ thing }) => fileAll(thing, false));
    on(Unshelved, ({ thing }) => fileAll(thing, true));
    on(Reconciled, ({ world, revision }) => {
      for (const type of world.use(Findable))
        if (mayGive(blueprintOf(world), revision, type)) doubt(world, type.name);
    });
    on(Sweeping, ({ world }) => surveyLater(world));
  },
};

function fileAll(thing: Thing, has: boolean): void {
  for (const type of thing.world.use(Findable)) if (thing.has(type)) file(thing, type, has);
}

function file(thing: Thing, { name }: BehaviorType, has: boolean): void {
  const { world, id, state } = thing;
  // A frontier room starts out derived, and is stored in the same turn. Its exits are not.
  if (state.status === "stored" || (state.status === "derived" && thing.kind !== "exit"))
    indexOf(world, name).set(id, has || undefined);
}

/** So that it is most often done before a look-up has to wait for it. */
function surveyLater(world: World): void {
  if (world.use(Findable).size === 0 || doubtful(world).size === 0 || isSurveyFailing(world))
    return;
  world.afterTurn(async ({ turn }) => {
    const background = world.use(Background);
    if (background.isRunning) return;
    background.isRunning = true;
    try {
      await turn(() => doubtful(world).size > 0 && !isSurveyFailing(world) && awaitSurvey(world));
    } finally {
      background.isRunning = false;
    }
  });
}
