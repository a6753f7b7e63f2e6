import type { Vocabulary } from "../../engine/compiler/compiler.ts";
import {
  areaIn,
  type Definitions,
  type Problem,
  parseKey,
  spotOfKey,
} from "../../engine/compiler/definitions.ts";
import { isInSettings, isMadeInPlay, type Reference } from "../../engine/compiler/references.ts";
import { renameProblems } from "../../engine/compiler/renames.ts";
import { groupBy } from "../../engine/core/group-by.ts";
import { Journal } from "../../engine/core/journal.ts";
import { Blueprint } from "../blueprint/blueprint.ts";
import type { SizeLimits } from "../blueprint/headcount.ts";
import { exitSpecOf, targetsOf } from "../blueprint/specs.ts";
import { checkFrontier } from "../frontier/check-frontier.ts";
import { duplicateIds } from "./duplicate-ids.ts";

/** Room for containers 32 deep, at two levels each, and short of what can be stored. */
const MAX_NESTING = 100;

export const NO_START = "No area says where players start. Add `start: ROOM` to one.";

/** Every problem of a whole world, found without touching a running one. */
export function checkDefinitions(
  rules: Vocabulary,
  definitions: Definitions,
  limits: SizeLimits,
): Problem[] {
  const tooDeep = [...definitions].filter(([, value]) => isDeeperThan(value, MAX_NESTING));
  if (tooDeep.length > 0) {
    const message = `This is nested more than ${MAX_NESTING} levels deep, which is the limit. Move what is innermost into a kind.`;
    return tooDeep.map(([definition]) => ({ ...spotOfKey(definition), message }));
  }

  const journal = new Journal();
  const references: Reference[] = [];
  const blueprint = new Blueprint(rules, journal, limits);
  const { problems } = journal.atomically(() => blueprint.revise(definitions, references));
  return [
    ...problems,
    ...unmakeableKinds(rules, blueprint, references),
    ...wholeWorldProblems(blueprint),
    ...duplicateIds(blueprint),
    ...unreachableRooms(blueprint, references),
  ];
}

function isDeeperThan(value: unknown, levels: number): boolean {
  if (typeof value !== "object" || value === null) return false;
  return levels === 0 || Object.values(value).some((inner) => isDeeperThan(inner, levels - 1));
}

/** Placements are checked as they are planned. This checks the kinds that are made just as they are, or by nothing yet. */
function unmakeableKinds(
  rules: Vocabulary,
  { library, headcount, definitions }: Blueprint,
  references: readonly Reference[],
): Problem[] {
  const named = new Set(
    references.filter(({ mark }) => mark.refersTo === "kind").map(({ id }) => `kind:${id}`),
  );
  const unused = [...definitions].filter(
    ([key, value]) => key.startsWith("kind:") && !named.has(key) && value.abstract !== true,
  );
  const spots = [
    ...references.filter((reference) => isMadeInPlay(reference, rules)),
    ...unused.map(([definition]) => ({ ...spotOfKey(definition), id: parseKey(definition).id })),
  ].filter(({ id }) => library.catalog.ofType("kind").has(id));
  return spots.flatMap(({ id, ...spot }) =>
    headcount.faultsOfKind(id).map((message) => ({ ...spot, message })),
  );
}

/** The errors that no one definition shows. */
export function wholeWorldProblems(blueprint: Blueprint): Problem[] {
  return [
    ...startProblems(blueprint),
    ...renameProblems(blueprint.definitions),
    ...checkFrontier(blueprint),
  ];
}

function startProblems({ definitions, areas: specs, start }: Blueprint): Problem[] {
  const areas = [...definitions.keys()].filter((key) => key.startsWith("area:"));
  const [first, ...others] = areas
    .filter((key) => definitions.get(key)?.start !== undefined)
    .map((definition) => ({ definition, path: ["start"] }));
  if (!first) return [{ definition: areas[0] ?? "", path: [], message: NO_START }];
  if (specs.get(areaIn(start ?? "") ?? "")?.draft) {
    const message = "Players cannot start in a draft area, which admits only staff.";
    return [{ ...first, message }];
  }
  const message = "Only one area may have `start`. Remove one.";
  return others.map((spot) => ({ ...spot, other: first, message }));
}

function unreachableRooms(blueprint: Blueprint, references: readonly Reference[]): Problem[] {
  const { areas, rooms } = blueprint;
  const starts = [...areas.values()].flatMap(({ start }) => start ?? []);
  if (starts.length === 0) return [];
  const teleports = references.filter(
    (reference) => reference.mark.refersTo === "room" && isInSettings(reference),
  );
  const reached = new Set([...starts, ...teleports.map(({ id }) => id)]);
  for (const id of reached) {
    for (const target of targetsOf(rooms.get(id))) reached.add(target);
    for (const source of blueprint.roomsLeadingTo(id)) {
      const exits = Object.values(rooms.get(source)?.exits ?? {}).map(exitSpecOf);
      if (exits.some(({ to, oneWay }) => to === id && !oneWay)) reached.add(source);
    }
  }
  // One warning for each area, or a large world with unlinked areas would print thousands.
  const unreached = [...rooms.keys()].filter((room) => !reached.has(room));
  return [...groupBy(unreached, areaIn).values()].map(([id, ...rest]) => {
    const others = rest.length > 0 ? `, like ${rest.length} more in its area` : "";
    const message = `The room "${id}" is unreachable from the start${others}. Add an exit that leads to it.`;
    return { ...spotOfKey(`room:${id}`), isWarning: true, message };
  });
}
