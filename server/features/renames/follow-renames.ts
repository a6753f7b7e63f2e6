import type { Definitions, Problem } from "../../engine/compiler/definitions.ts";
import { areaOfDefinition, NO_AREA, parseKey } from "../../engine/compiler/definitions.ts";
import type { Renames } from "../../engine/compiler/renames.ts";
import { SetupError } from "../../engine/core/setup-error.ts";
import type { World } from "../../engine/core/world.ts";
import { fileLayerOf } from "../blueprint/file-layer.ts";
import { EditLayer, FormerFiles } from "../blueprint/layers.ts";
import { withBuildersRenames } from "./builders-renames.ts";
import { upgradesDue } from "./code-layer.ts";
import { findRenames } from "./find-renames.ts";
import { respellDefinitions } from "./respellings.ts";
import { translateStored } from "./translate-stored.ts";

export interface Followed {
  /** The files, in the keys that the world goes by. */
  readonly files: Definitions;
  /** The areas that they stand for, by old keys and new. */
  readonly areas: readonly string[];
  readonly renames: Renames;
  /** The behaviors whose `upgrades` have been run on the stored definitions. */
  readonly upgraded: readonly string[];
  readonly warnings: readonly Problem[];
}

/** Carries what is stored through the renames and upgrades that files and code bring. `written` is all that the files have of some `areas`. */
export function followRenames(
  world: World,
  areas: readonly string[],
  written: Definitions,
  code: Definitions,
): Followed {
  const inOldAreas = withBuildersRenames(world, written);
  const early = new Map([...code, ...inOldAreas]);
  // First those that decide what the other keys mean, and which schema a behavior's fields have.
  const isFirst = (key: string): boolean => /^(area|behavior):/.test(key);
  const first = findRenames(world, [...early.keys()].filter(isFirst), early, areasOf(areas, early));
  refuseClash(world, first.renames);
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
    areasOf(areas, all),
  );
  refuseClash(world, rest.renames);
  if (Object.keys(rest.renames).length > 0) translateStored(world, { renames: rest.renames });
  const respellings = respellDefinitions(world, files);
  if (Object.keys(respellings).length > 0) translateStored(world, { renames: respellings });
  return {
    files,
    areas: areasOf(areas, files),
    renames: { ...first.renames, ...rest.renames },
    upgraded: Object.keys(upgrades ?? {}),
    warnings: [...first.warnings, ...rest.warnings],
  };
}

function areasOf(areas: readonly string[], definitions: Definitions): string[] {
  const all = new Set([...areas, ...[...definitions.keys()].map(areaOfDefinition)]);
  return [...all].filter((area) => area !== NO_AREA);
}

/** Two definitions would become one, and one of them would be lost. */
function refuseClash(world: World, renames: Renames): void {
  const isBuilt = (key: string): boolean =>
    Boolean(world.records(EditLayer).get(key)) &&
    !fileLayerOf(world).get(key) &&
    !world.records(FormerFiles).get(key);
  const [from, to] = Object.entries(renames).find(([, key]) => isBuilt(key)) ?? [];
  if (from === undefined || to === undefined) return;
  const { type, id } = parseKey(to);
  throw new SetupError(
    "KEY_TAKEN",
    `The ${type} "${parseKey(from).id}" cannot be renamed to "${id}", since a builder has made one with that key in the game, so nothing was changed.`,
    `Choose another key, or first give theirs a new one with: @rekey ${type} ${id} NEW`,
  );
}
