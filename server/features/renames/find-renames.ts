import {
  areaOfDefinition,
  type Definitions,
  NO_AREA,
  type Problem,
  parseKey,
} from "../../engine/compiler/definitions.ts";
import { formerKeysOf, type Renames, renamedKey } from "../../engine/compiler/renames.ts";
import { translationsSince } from "../../engine/compiler/translations.ts";
import type { JsonObject } from "../../engine/core/json.ts";
import type { World } from "../../engine/core/world.ts";
import { blueprintOf } from "../blueprint/current-blueprint.ts";
import { fileLayerOf } from "../blueprint/file-layer.ts";
import { formerReadingOfKey } from "../blueprint/former-readings.ts";
import { CodeLayer, FormerFiles } from "../blueprint/layers.ts";
import { buildersKeys } from "./builders-renames.ts";
import { isStored } from "./translate-stored.ts";

export interface FoundRenames {
  readonly renames: Renames;
  /** Each `was` that names nothing which this world has ever had. */
  readonly warnings: readonly Problem[];
}

/**
 * The renames that some definitions ask for: each `was` the first time that it is seen, and each old key
 * that comes back as its new one goes, as when a deploy is taken back. `incoming` is what the code and the files of some `areas` now define.
 */
export function findRenames(
  world: World,
  keys: readonly string[],
  incoming: Definitions,
  areas: readonly string[],
): FoundRenames {
  const isRead = new Set([NO_AREA, ...areas]);
  const isDefined = (key: string): boolean =>
    isRead.has(areaOfDefinition(key))
      ? incoming.has(key)
      : fileLayerOf(world).get(key) !== undefined;
  const renames: Record<string, string> = {};
  const warnings: Problem[] = [];
  const history = translationsSince(world, 0).map((translation) => translation.renames);
  const current = (key: string): JsonObject | undefined =>
    fileLayerOf(world).get(key) ?? world.records(CodeLayer).get(key);
  const latest = (key: string): JsonObject | undefined =>
    current(key) ?? world.records(FormerFiles).get(key);
  const hasGone = (key: string): boolean => current(key) !== undefined && !isDefined(key);
  const rekeyed = buildersKeys(world);
  // History has a key as it was then, and its area may have been renamed since.
  const claimants = new Map(
    claimingKeys(world, areas).flatMap((key) =>
      formerKeysOf(key, fileLayerOf(world).get(key)).map((old) => [old, key] as const),
    ),
  );

  for (const key of keys) {
    const applied = formerKeysOf(key, latest(key));
    const claims = formerKeysOf(key, incoming.get(key)).filter((old) => !applied.includes(old));
    for (const old of claims) {
      const { type, area, name, id } = parseKey(old);
      const [inCode, heir] = [`${type}:${name}`, rekeyed.get(old) ?? heirOf(old, history)];
      // Release 0.1.0 kept no list of what the code defined, and none is kept of behaviors that have gone.
      if (isStored(world, old) || (area === undefined && heir === old && !isDefined(old)))
        renames[old] = key;
      else if (latest(heir) && !isDefined(heir)) renames[heir] = key;
      else if (isStored(world, inCode) && !isDefined(inCode)) renames[inCode] = key;
      else if (heir !== key) {
        const message = `This world has never had the ${type} "${id}", so \`was\` has no effect here.`;
        warnings.push({ definition: key, path: ["was"], isWarning: true, message });
      }
    }
    const heir = current(key) ? key : (claimants.get(key) ?? heirOf(key, history));
    if (hasGone(heir)) renames[heir] ??= key;
    const misread = formerReadingOfKey(key);
    if (misread && latest(misread) && !isDefined(misread) && !isStored(world, key))
      renames[misread] ??= key;
  }
  return { renames, warnings };
}

/** The keys that may have a `was`. Outlines have yet to follow a rename, which can only be in one of the `areas`. */
function claimingKeys(world: World, areas: readonly string[]): string[] {
  const outlined = blueprintOf(world).outlines.about("was");
  fileLayerOf(world).needAll(outlined.map(([area]) => area));
  return [
    ...outlined.flatMap(([, { formerKeys }]) => formerKeys.map(([, heir]) => heir)),
    ...fileLayerOf(world).inAreas(areas).keys(),
  ];
}

/** What the last definition to give up a key is called now. */
function heirOf(key: string, history: readonly Renames[]): string {
  const last = history.findLastIndex((renames) => Object.hasOwn(renames, key));
  const since = last >= 0 ? last : history.findLastIndex((each) => renamedKey(each, key) !== key);
  return since < 0 ? key : history.slice(since).reduce((now, each) => renamedKey(each, now), key);
}
