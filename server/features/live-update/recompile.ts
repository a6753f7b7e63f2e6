import type { Problem, Versions } from "../../engine/compiler/definitions.ts";
import { defineEvent } from "../../engine/core/events.ts";
import type { World } from "../../engine/core/world.ts";
import { nextNumber } from "../blueprint/counters.ts";
import { blueprintOf } from "../blueprint/current-blueprint.ts";
import { fileLayerOf } from "../blueprint/file-layer.ts";
import {
  authoredValue,
  beforeChanges,
  canRetire,
  Retired,
  setRecord,
} from "../blueprint/layers.ts";
import type { Outline } from "../blueprint/outline.ts";
import type { Revision } from "../blueprint/revise.ts";
import { revise } from "../blueprint/revise.ts";
import { noteRevision } from "./recent-changes.ts";

/** Some areas' outlines have been replaced. `before` has each as it was. Only the game's own listeners hear it. */
export const Outlined = defineEvent<{
  readonly world: World;
  readonly before: ReadonlyMap<string, Outline | undefined>;
}>("outlined");

/** The counter that rises with each change to the layers, by which what was worked out from them is known to be current. */
export const EDITIONS = "editions";

/** Compiles what has changed in the layers, and the keys `again`. Those of `before` that have gone are retired. */
export function recompile(world: World, before: Versions, again: readonly string[] = []): Revision {
  for (const [key, value] of before) {
    if (!canRetire(key)) continue;
    if (authoredValue(world, key)) setRecord(world, Retired, key, undefined);
    else if (value) setRecord(world, Retired, key, value);
  }
  const pending = beforeChanges(world);
  const earlier = new Map(pending);
  for (const area of earlier.keys()) world.journal.put(pending, area, undefined);
  fileLayerOf(world).save();
  const revision = revise(blueprintOf(world), earlier, again);
  if (earlier.size > 0) nextNumber(world, EDITIONS);
  noteRevision(world, revision);
  world.events.publish(Outlined, { world, before: revision.outlines }, []);
  return revision;
}

/**
 * Each old problem excuses one that reads the same, and an old overflow one that is no greater.
 * Paths are no guide, since an edit shifts them.
 */
export function beyond(problems: readonly Problem[], old: readonly Problem[]): Problem[] {
  const excuses = [...old];
  return problems.filter(({ definition, message, overflow }) => {
    const index = excuses.findIndex((excuse) =>
      overflow
        ? excuse.overflow?.of === overflow.of && excuse.overflow.things >= overflow.things
        : excuse.definition === definition && excuse.message === message,
    );
    if (index >= 0) excuses.splice(index, 1);
    return index < 0;
  });
}
