import type { BehaviorType } from "../../engine/core/behavior-type.ts";
import { defineEngineCollection, type Records } from "../../engine/core/records.ts";
import { defineService } from "../../engine/core/service.ts";
import { SetupError } from "../../engine/core/setup-error.ts";
import type { World } from "../../engine/core/world.ts";
import { Modules } from "../../engine/modules/rules.ts";

/** The behaviors that a game's modules list under `findable`. */
export const Findable = defineService((world): ReadonlySet<BehaviorType> => {
  const listed = world.use(Modules).flatMap(({ findable = [] }) => findable);
  for (const type of listed) {
    if (world.rules.behaviors.has(type?.name)) continue;
    throw new SetupError(
      "FINDABLE_UNKNOWN",
      `\`findable\` lists "${type?.name ?? String(type)}", which is none of this game's behaviors.`,
      "List what defineBehavior returned, as in `findable: [Lantern]`, and have it in `behaviors` too.",
    );
  }
  // A later module may have replaced one.
  return new Set(listed.flatMap(({ name }) => world.rules.behaviors.get(name) ?? []));
});

/**
 * The ids of the Things that have a behavior, each written in the turn that gave it. It may have
 * some that have since lost it, or gone on the shelf, while they were out of memory.
 */
export function indexOf(world: World, behavior: string): Records<true> {
  return world.records(defineEngineCollection<true>(`findable/${behavior}`, { whole: true }));
}
