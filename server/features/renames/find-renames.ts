import { type Definitions, type Problem, parseKey } from "../../engine/compiler/definitions.ts";
import { formerKeysOf, type Renames, renamedKey } from "../../engine/compiler/renames.ts";
import { translationsSince } from "../../engine/compiler/translations.ts";
import type { JsonObject } from "../../engine/core/json.ts";
import type { World } from "../../engine/core/world.ts";
import { CodeLayer, FileLayer, FormerFiles } from "../blueprint/layers.ts";
import { buildersKeys } from "./builders-renames.ts";
import { isStored } from "./translate-stored.ts";

export interface FoundRenames {
  readonly renames: Renames;
  /** Each `was` that names nothing which this world has ever had. */
  readonly warnings: readonly Problem[];
}

/**
 * The renames that some definitions ask for: each `was` the first time that it is seen, and each old key
 * that comes back as its new one goes, as when a deploy is taken back. `all` is what files and code now define.
 */
export function findRenames(world: World, keys: readonly string[], all: Definitions): FoundRenames {
  const renames: Record<string, string> = {};
  const warnings: Problem[] = [];
  const history = translationsSince(world, 0).map((translation) => translation.renames);
  const current = (key: string): JsonObject | undefined =>
    world.records(FileLayer).get(key) ?? world.records(CodeLayer).get(key);
  const latest = (key: string): JsonObject | undefined =>
    current(key) ?? world.records(FormerFiles).get(key);
  const hasGone = (key: string): boolean => current(key) !== undefined && !all.has(key);
  const rekeyed = buildersKeys(world);
  // History has a key as it was then, and its area may have been renamed since.
  const claimants = new Map(
    [...world.records(FileLayer).entries()].flatMap(([key, value]) =>
      formerKeysOf(key, value).map((old) => [old, key] as const),
    ),
  );

  for (const key of keys) {
    const applied = formerKeysOf(key, latest(key));
    const claims = formerKeysOf(key, all.get(key)).filter((old) => !applied.includes(old));
    for (const old of claims) {
      const { type, area, name, id } = parseKey(old);
      const [inCode, heir] = [`${type}:${name}`, rekeyed.get(old) ?? heirOf(old, history)];
      // Release 0.1.0 kept no list of what the code defined, and none is kept of behaviors that have gone.
      if (isStored(world, old) || (area === undefined && heir === old && !all.has(old)))
        renames[old] = key;
      else if (latest(heir) && !all.has(heir)) renames[heir] = key;
      else if (isStored(world, inCode) && !all.has(inCode)) renames[inCode] = key;
      else if (heir !== key) {
        const message = `This world has never had the ${type} "${id}", so \`was\` has no effect here.`;
        warnings.push({ definition: key, path: ["was"], isWarning: true, message });
      }
    }
    const heir = current(key) ? key : (claimants.get(key) ?? heirOf(key, history));
    if (hasGone(heir)) renames[heir] ??= key;
  }
  return { renames, warnings };
}

/** What the last definition to give up a key is called now. */
function heirOf(key: string, history: readonly Renames[]): string {
  const last = history.findLastIndex((renames) => Object.hasOwn(renames, key));
  const since = last >= 0 ? last : history.findLastIndex((each) => renamedKey(each, key) !== key);
  return since < 0 ? key : history.slice(since).reduce((now, each) => renamedKey(each, now), key);
}
