import { z } from "zod";
import { stepTo } from "../../../shared/editor/entries.ts";
import type { Use } from "../../../shared/editor/searching.ts";
import { titleOf } from "../../../shared/editor/titles.ts";
import type { Json, Path } from "../../../shared/editor/values.ts";
import { knownAs } from "../../engine/compiler/compiler.ts";
import { areaOfDefinition, parseKey } from "../../engine/compiler/definitions.ts";
import { groupBy } from "../../engine/core/group-by.ts";
import { valueAt } from "../../engine/core/json.ts";
import type { Blueprint } from "../../features/blueprint/blueprint.ts";
import { blueprintOf } from "../../features/blueprint/current-blueprint.ts";
import { mayEdit } from "../../staff/building/editing/ownership.ts";
import type { Search } from "../../staff/building/search/search.ts";
import { KEY, requireOwnKey } from "../calling/asked.ts";
import type { CallOf } from "../calling/call.ts";
import { areaNameOf } from "./area-name.ts";
import { latestInSlices } from "./in-slices.ts";

const MOST_USES = 50;

type Found = Omit<Use, "from">;

export const uses: CallOf<"uses"> = {
  ask: z.object({ key: KEY }),
  run(builder, { key }) {
    requireOwnKey(builder, key);
    const { world } = builder;
    const namers = blueprintOf(world).outlines.naming(knownAs(key)).toSorted();
    const areas = [...new Set([areaOfDefinition(key), ...namers])];
    const found = latestInSlices(builder, "search for uses", (search) =>
      search.gatherByArea(areas, (area) => usesInArea(search, area, key)),
    );
    const own = new Set(areas.filter((area) => mayEdit(builder, area)));
    const isOwn = (use: Found): boolean => own.has(areaOfDefinition(use.key));
    const others = new Set(found.filter((use) => !isOwn(use)).map((use) => use.key));
    const all: Found[] = [...found.filter(isOwn), ...[...others].map((key) => ({ key }))];
    return {
      uses: all.slice(0, MOST_USES).map((use) => ({ ...use, from: areaNameOf(world, use.key) })),
      more: Math.max(0, all.length - MOST_USES),
    };
  },
};

async function usesInArea(search: Search, area: string, used: string): Promise<Found[]> {
  const { blueprint } = await search.snapshot();
  const definitions = await search.turn(() => [...blueprint.definitionsIn(area)]);
  const { name } = parseKey(used);
  // Compiling costs far more than a look at the text, which rules most out.
  const likely = await search.gather(definitions, ([key, value]) =>
    key !== used && JSON.stringify(value).includes(name) ? [key] : [],
  );
  return search.gather(likely, (key) => usesIn(blueprint, key, used));
}

function usesIn(blueprint: Blueprint, key: string, used: string): Found[] {
  const { references = [], names = [] } = blueprint.compiled(key) ?? {};
  const value = blueprint.compiler.known.get(key);
  const name = titleOf(key, value);
  const known = knownAs(used);
  // An attribute is most often a map's key, of which the compiler notes no path.
  if (used.startsWith("attribute:"))
    return names.includes(known) ? [{ key, field: { name, path: [], times: 1 } }] : [];
  const paths = references
    .filter(({ mark, id }) => `${mark.refersTo}:${id}` === known)
    .map(({ path }) => path);
  return [...groupBy(paths, likenessOf).values()].map(([path = [], ...others]) => ({
    key,
    field: { name, path: bySerial(value, path), times: 1 + others.length },
  }));
}

/** Twenty coins on one floor are one use. */
function likenessOf(path: Path): string {
  const isPlacement = path.length <= 3 && path[0] === "contents" && (path[2] ?? "kind") === "kind";
  return isPlacement ? "placed" : JSON.stringify(path);
}

function bySerial(value: Parameters<typeof valueAt>[0], path: Path): Path {
  return path.map((step, depth) =>
    typeof step === "number"
      ? stepTo(valueAt(value, path.slice(0, depth + 1)) as Json, step)
      : step,
  );
}
