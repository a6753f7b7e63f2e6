import type { Problem, Versions } from "../../engine/compiler/definitions.ts";
import type { Thing } from "../../engine/core/thing.ts";
import type { World } from "../../engine/core/world.ts";
import { blueprintOf, type Revision } from "../blueprint/blueprint.ts";
import { authoredValue, canRetire, Retired, setRecord } from "../blueprint/layers.ts";

/** Compiles some definitions as they now are. Those of `before` that have gone are retired. */
export function recompile(world: World, before: Versions, keys: Iterable<string>): Revision {
  for (const [key, value] of before) {
    if (!canRetire(key)) continue;
    if (authoredValue(world, key)) setRecord(world, Retired, key, undefined);
    else if (value) setRecord(world, Retired, key, value);
  }
  return blueprintOf(world).revise(
    new Map([...keys].map((key) => [key, authoredValue(world, key)])),
  );
}

/** The keys whose definitions are not as the blueprint has them. */
export function staleKeys(world: World, authored: Versions): string[] {
  const { definitions } = blueprintOf(world);
  const keys = new Set([...definitions.keys(), ...authored.keys()]);
  return [...keys].filter((key) => definitions.get(key) !== authored.get(key));
}

export function thingsOfDropped(world: World, { dropped }: Revision): Thing[] {
  // Sorted, since a plan that is rolled back leaves what it removed in another order.
  return dropped.toSorted().flatMap((origin) => world.things.from(origin));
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
