import type { Definitions, Problem } from "../../engine/compiler/definitions.ts";
import type { Renames } from "../../engine/compiler/renames.ts";
import type { World } from "../../engine/core/world.ts";
import { withBuildersRenames } from "./builders-renames.ts";
import { upgradesDue } from "./code-layer.ts";
import { findRenames } from "./find-renames.ts";
import { translateStored } from "./translate-stored.ts";

export interface Followed {
  /** The files, in the keys that the world goes by. */
  readonly files: Definitions;
  readonly renames: Renames;
  /** The behaviors whose `upgrades` have been run on the stored definitions. */
  readonly upgraded: readonly string[];
  readonly warnings: readonly Problem[];
}

/** Carries what is stored through the renames and upgrades that files and code bring. */
export function followRenames(world: World, written: Definitions, code: Definitions): Followed {
  const inOldAreas = withBuildersRenames(world, written);
  const early = new Map([...code, ...inOldAreas]);
  // First those that decide what the other keys mean, and which schema a behavior's fields have.
  const isFirst = (key: string): boolean => /^(area|behavior):/.test(key);
  const first = findRenames(world, [...early.keys()].filter(isFirst), early);
  const upgrades = upgradesDue(world, first.renames);
  if (upgrades || Object.keys(first.renames).length > 0)
    translateStored(world, { renames: first.renames, upgrades });

  // What a builder renamed in an area that the files have just renamed can be found in them only now.
  const files = withBuildersRenames(world, inOldAreas);
  const all = new Map([...code, ...files]);
  const rest = findRenames(
    world,
    [...all.keys()].filter((key) => !isFirst(key)),
    all,
  );
  if (Object.keys(rest.renames).length > 0) translateStored(world, { renames: rest.renames });
  return {
    files,
    renames: { ...first.renames, ...rest.renames },
    upgraded: Object.keys(upgrades ?? {}),
    warnings: [...first.warnings, ...rest.warnings],
  };
}
