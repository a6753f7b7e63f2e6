import { knownAs } from "../../engine/compiler/compiler.ts";
import type { Problem } from "../../engine/compiler/definitions.ts";
import {
  areaIn,
  areaOfDefinition,
  NO_AREA,
  parseKey,
  spotOfKey,
} from "../../engine/compiler/definitions.ts";
import { renameProblems } from "../../engine/compiler/renames.ts";
import { groupBy } from "../../engine/core/group-by.ts";
import type { Blueprint } from "../blueprint/blueprint.ts";
import { checkFrontier } from "../frontier/check-frontier.ts";
import { sharedIds } from "./shared-ids.ts";

export const NO_START = "No area says where players start. Add `start: ROOM` to one.";

/** The errors that no one definition shows. Of those about `was`, it finds the ones that involve these `areas`. */
export function wholeWorldProblems(blueprint: Blueprint, areas?: readonly string[]): Problem[] {
  const isInvolved = (key: string): boolean => areas?.includes(areaOfDefinition(key)) ?? true;
  const claims = blueprint.outlines.about("was").flatMap(([, { formerKeys }]) => formerKeys);
  const disputed = new Set(
    claims.filter((claim) => claim.some(isInvolved)).map(([former]) => former),
  );
  return [
    ...startProblems(blueprint),
    ...renameProblems(
      claims.filter(([former]) => disputed.has(former)),
      (key) => areaOfDefinition(key) !== NO_AREA && blueprint.has(key),
    ),
    ...checkFrontier(blueprint),
  ];
}

/** The clashes between areas that definitions of these types can have. */
export function nameClashes(blueprint: Blueprint, types: ReadonlySet<string>): Problem[] {
  return [
    ...sharedIds(blueprint, types),
    ...(types.has("attribute") ? duplicateAttributes(blueprint) : []),
  ];
}

function startProblems(blueprint: Blueprint): Problem[] {
  const { outlines, start } = blueprint;
  const [first, ...others] = outlines
    .about("start")
    .map(([area]) => ({ definition: `area:${area}`, path: ["start"] }));
  if (!first) {
    const [area] = outlines.all.keys();
    return [{ definition: area === undefined ? "" : `area:${area}`, path: [], message: NO_START }];
  }
  if (blueprint.area(areaIn(start ?? "") ?? "")?.draft) {
    const message = "Players cannot start in a draft area, which admits only staff.";
    return [{ ...first, message }];
  }
  const message = "Only one area may have `start`. Remove one.";
  return others.map((spot) => ({ ...spot, other: first, message }));
}

/** An attribute is known everywhere by its name alone. */
export function duplicateAttributes({ outlines }: Blueprint): Problem[] {
  return [...groupBy(outlines.sharedKeys("attribute"), knownAs).values()].flatMap(
    ([first = "", ...others]) =>
      others.map((key) => ({
        ...spotOfKey(key),
        other: spotOfKey(first),
        message: `Duplicate attribute "${parseKey(key).id}". Rename or remove one.`,
      })),
  );
}
