import { knownAs } from "../../engine/compiler/compiler.ts";
import type { Outside } from "../../engine/core/outside.ts";
import { defineEngineCollection } from "../../engine/core/records.ts";
import { defineService } from "../../engine/core/service.ts";
import { warn } from "../../engine/core/warnings.ts";
import type { World } from "../../engine/core/world.ts";
import { Blueprint } from "../blueprint/blueprint.ts";
import { nextNumber } from "../blueprint/counters.ts";
import { blueprintOf } from "../blueprint/current-blueprint.ts";
import { shapesTemplates } from "../blueprint/dependents.ts";
import { planInSlices } from "../blueprint/plan-in-slices.ts";
import { completeOutline, problemsOf } from "../blueprint/survey.ts";
import { Outlined } from "./recompile.ts";

/** The names whose change reached too many areas for one turn, until all those have been checked. */
export const Rechecks = defineEngineCollection<number>("rechecks", { whole: true });

const MOST_WARNINGS = 5;

const Running = defineService(() => ({ is: false }));

/** Has the areas that use some names checked after this turn, a few rooms at a time. */
export function recheckLater(world: World, names: readonly string[]): void {
  for (const name of names) world.records(Rechecks).set(name, nextNumber(world, "rechecks"));
  if (names.length > 0) resumeRechecks(world);
}

/** Takes up what a crash has cut short, or what was asked for while an earlier check ran. */
export function resumeRechecks(world: World): void {
  const asked = world.records(Rechecks).entries();
  if (asked.size === 0) return;
  world.afterTurn(async (outside) => {
    const running = world.use(Running);
    if (running.is) return;
    running.is = true;
    try {
      await recheck(world, outside, new Set(asked.keys()));
      await outside.turn(() => {
        const rechecks = world.records(Rechecks);
        for (const [name, number] of asked)
          if (rechecks.get(name) === number) rechecks.set(name, undefined);
      });
    } finally {
      running.is = false;
    }
  });
}

/** `names` grows by what the areas build on them. */
async function recheck(world: World, { turn }: Outside, names: Set<string>): Promise<void> {
  const { rules, limits, source, journal, outlines, edition } = blueprintOf(world);
  const done = new Set<string>();
  let warnings = 0;

  /** @returns false if the definitions have changed meanwhile. */
  async function checkArea(area: string): Promise<boolean> {
    const [scratch, begun] = [
      new Blueprint(rules, limits, source, journal, outlines),
      edition.value,
    ];
    await planInSlices(scratch, area, turn);
    return turn(() => {
      if (edition.value !== begun) return false;
      const keys = [...scratch.definitionsIn(area).keys()];
      const before = new Map([[area, outlines.get(area)]]);
      const [problem] = problemsOf(scratch, keys, scratch.roomsIn(area));
      completeOutline(scratch, area);
      world.events.publish(Outlined, { world, before }, []);
      if (problem && warnings++ < MOST_WARNINGS)
        warn(
          world,
          `A change has broken the ${problem.definition.replace(":", " ")}, of which part is left out until that is undone. ${problem.message}`,
        );
      for (const key of keys.filter(shapesTemplates)) names.add(knownAs(key));
      return true;
    });
  }

  for (const name of names) {
    for (const area of outlines.naming(name)) {
      while (!done.has(area)) if (await checkArea(area)) done.add(area);
    }
  }
}
