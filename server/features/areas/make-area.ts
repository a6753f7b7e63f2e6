import { inBatches } from "../../engine/core/batches.ts";
import type { LongWork } from "../../engine/core/not-loaded.ts";
import { defineService } from "../../engine/core/service.ts";
import type { Thing } from "../../engine/core/thing.ts";
import type { World } from "../../engine/core/world.ts";
import { blueprintOf } from "../blueprint/current-blueprint.ts";
import { idsOfAreas, keyOfArea, loadedArea } from "../blueprint/made-areas.ts";
import { areaOrigin } from "../blueprint/origin.ts";
import { planInSlices } from "../blueprint/plan-in-slices.ts";
import { inOrderOfMaking } from "../blueprint/plans.ts";
import { reconcile } from "../live-update/reconcile.ts";
import { carryOut } from "./carry-out.ts";

/** Each batch is stored before the next is made, so that no commit keeps the other players waiting. */
const PLANS_PER_COMMIT = 200;

interface Progress {
  /** The keys of the areas of which only a part has been made. */
  readonly unfinished: Set<string>;
  /** The latest turn that has worked on any, and the keys of those. */
  latest?: { readonly turn: object | undefined; readonly keys: Set<string> };
}

const Making = defineService((): Progress => ({ unfinished: new Set() }));

export function isUnfinished(area: Thing): boolean {
  const { unfinished } = area.world.use(Making);
  return unfinished.size > 0 && unfinished.has(keyOfArea(area) ?? "");
}

/** The areas that the running turn is making. A hook that runs meanwhile finds them as far as they have come. */
export function madeInThisTurn(world: World): Set<string> {
  const [progress, { turn }] = [world.use(Making), world.journal];
  if (!progress.latest || progress.latest.turn !== turn)
    progress.latest = { turn, keys: new Set() };
  return progress.latest.keys;
}

/** Makes all of an area, or the rest of it, for a turn that cannot wait. */
export function makeAtOnce(world: World, key: string): Thing | undefined {
  const blueprint = blueprintOf(world);
  const plans = blueprint.plansIn(key);
  madeInThisTurn(world).add(key);
  // A change to the definitions is refused whole if a hook throws.
  if (blueprint.isBeingRevised) reconcile(world, { plans, suspects: [], isLibraryNew: false });
  else carryOut(world, plans);
  return loadedArea(world, key);
}

/** Makes an area's Things, at its first entry. If a crash cuts that short, its next load makes the rest. */
export function making(world: World, key: string): LongWork {
  const [blueprint, { unfinished }] = [blueprintOf(world), world.use(Making)];

  /** @returns the origins of what is left to make. */
  function begin(): string[] {
    const [area] = blueprint.plansOf(areaOrigin(key));
    const isMade = idsOfAreas(world, [key]).some((id) => world.things.need(id));
    if (!area || (isMade && !unfinished.has(key))) return [];
    madeInThisTurn(world).add(key);
    world.journal.add(unfinished, key);
    carryOut(world, [area]);
    return inOrderOfMaking(blueprint.plansIn(key)).map(({ origin }) => origin);
  }

  // By origin, since an edit of a kind may replace the plans meanwhile.
  function make(origins: readonly string[]): void {
    madeInThisTurn(world).add(key);
    carryOut(
      world,
      origins.flatMap((origin) => blueprint.plan(origin) ?? []),
    );
  }

  return {
    work: `the area "${key}"`,
    async run({ turn, savedTurn }) {
      await planInSlices(blueprint, key, turn);
      for (const some of inBatches(await turn(begin), PLANS_PER_COMMIT))
        await savedTurn(() => make(some));
      unfinished.delete(key);
    },
  };
}
