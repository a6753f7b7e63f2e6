import type { Vocabulary } from "../../engine/compiler/compiler.ts";
import type { Definitions, Problem } from "../../engine/compiler/definitions.ts";
import { areaOfDefinition, NO_AREA, spotOfKey } from "../../engine/compiler/definitions.ts";
import type { Reference } from "../../engine/compiler/references.ts";
import { isInSettings, isMadeInPlay } from "../../engine/compiler/references.ts";
import type { DefinitionSource } from "../blueprint/blueprint.ts";
import { Blueprint } from "../blueprint/blueprint.ts";
import type { SizeLimits } from "../blueprint/headcount.ts";
import type { Outline } from "../blueprint/outline.ts";
import { sketch } from "../blueprint/outline.ts";
import type { RoomSize } from "../blueprint/overflow.ts";
import { fullestOf, worldOverflow } from "../blueprint/overflow.ts";
import { revise } from "../blueprint/revise.ts";
import { completeOutline, problemsOf, unsoundKinds } from "../blueprint/survey.ts";
import { duplicateIds } from "./duplicate-ids.ts";
import { clashingExitNames } from "./exit-names.ts";
import { ModuleChecks } from "./module-checks.ts";
import { Reachability } from "./reachability.ts";
import { sharedIds } from "./shared-ids.ts";
import { unknownExitNames } from "./unknown-exit-names.ts";
import { uselessKinds } from "./useless-kinds.ts";
import { duplicateAttributes, wholeWorldProblems } from "./whole-world.ts";

/** Room for containers 32 deep, at two levels each, and short of what can be stored. */
const MAX_NESTING = 100;

/**
 * Finds the problems of a world's definitions, an area at a time, so that it never holds them all. First
 * each area is sketched, or given an outline from an earlier check. Then each is checked, and then the whole.
 */
export class WorldCheck {
  readonly blueprint: Blueprint;
  readonly #problems: Problem[] = [];
  /** Those of kinds that nothing in their own area names. They count only if no other does either. */
  readonly #ofUnusedKinds: Problem[] = [];
  readonly #reachability: Reachability;
  readonly #moduleChecks: ModuleChecks;
  #fullest: RoomSize | undefined;
  #isTooDeep = false;

  constructor(rules: Vocabulary, limits: SizeLimits, source: DefinitionSource) {
    this.blueprint = new Blueprint(rules, limits, source);
    this.#reachability = new Reachability(this.blueprint);
    this.#moduleChecks = new ModuleChecks(this.blueprint);
  }

  get hasErrors(): boolean {
    return this.#problems.some(({ isWarning }) => !isWarning);
  }

  /** For areas that have been checked before. */
  recall(outlines: Iterable<readonly [string, Outline]>): void {
    this.blueprint.journal.atomically(() => {
      for (const [area, outline] of outlines) this.blueprint.outlines.set(area, outline);
    });
  }

  sketch(area: string): void {
    const definitions = this.blueprint.source.definitionsIn(area);
    if (this.#isShallow(definitions)) this.recall([[area, sketch(area, definitions)]]);
  }

  /** For recalled areas that have changed from what `earlier` has. @returns the areas that this reaches, unless they are too many. */
  revise(earlier: ReadonlyMap<string, Definitions>): string[] | undefined {
    const { blueprint } = this;
    for (const area of earlier.keys()) this.#isShallow(blueprint.source.definitionsIn(area));
    if (this.#isTooDeep) return [];
    const { keys, problems, farReaching } = blueprint.journal.atomically(() =>
      revise(blueprint, earlier),
    );
    if (farReaching.length > 0) return undefined;
    // The others are found again, as each area is checked. These can be a neighbour's.
    this.#problems.push(...problems.filter(({ other }) => other));
    return [...new Set(keys.map(areaOfDefinition))];
  }

  /** With `NO_AREA`, it checks the game's code. */
  checkArea(area: string): void {
    if (this.#isTooDeep) return;
    const { blueprint } = this;
    blueprint.needAround([area]);
    const keys = [...blueprint.definitionsIn(area).keys()];
    const rooms = blueprint.roomsIn(area);
    const references = keys.flatMap((key) => blueprint.compiled(key)?.references ?? []);
    const named = new Set(references.map(({ mark, id }) => `${mark.refersTo}:${id}`));
    const problems = [
      ...problemsOf(blueprint, keys, rooms),
      ...unmakeableKinds(blueprint, references),
      ...duplicateIds(blueprint, area),
      ...clashingExitNames(blueprint, rooms),
      ...rooms.flatMap((id) => unknownExitNames(blueprint, id)),
      ...keys.flatMap((key) => blueprint.compiled(key)?.warnings ?? []),
      ...uselessKinds(blueprint, references),
    ];
    const unused = area === NO_AREA ? [] : keys.filter((key) => !named.has(key));
    const ofUnusedKinds = unsoundKinds(blueprint, unused);
    blueprint.journal.atomically(() => completeOutline(blueprint, area));
    this.traceWays(area);
    this.#moduleChecks.addArea(area);
    // Nothing from here on can need a load, and so be run twice.
    for (const problem of problems) this.#problems.push(problem);
    for (const problem of ofUnusedKinds) this.#ofUnusedKinds.push(problem);

    this.#fullest = fullestOf([this.#fullest, ...rooms.map((id) => blueprint.planned(id)?.size)]);
  }

  /** Notes where an area's exits and teleports lead, which is all that the search for unreachable rooms needs of it. */
  traceWays(area: string): void {
    const { blueprint } = this;
    this.#reachability.addArea(area);
    for (const key of blueprint.definitionsIn(area).keys())
      for (const reference of blueprint.compiled(key)?.references ?? [])
        if (reference.mark.refersTo === "room" && isInSettings(reference))
          this.#reachability.addEntrance(reference.id);
  }

  /** Every problem. If only some `areas` have been checked, it leaves out what cannot have changed, and the modules' own checks. */
  finish(areas?: readonly string[]): Problem[] {
    if (this.#isTooDeep) return this.#problems;
    const { blueprint } = this;
    const { outlines, limits } = blueprint;
    return [
      ...this.#problems,
      ...this.#ofUnusedKinds.filter(({ definition }) => outlines.naming(definition).length === 0),
      ...worldOverflow(outlines, limits, this.#fullest),
      ...duplicateAttributes(blueprint),
      ...(this.hasErrors ? [] : sharedIds(blueprint)),
      ...wholeWorldProblems(blueprint, areas),
      ...this.#reachability.warnings(),
      ...(areas || this.hasErrors ? [] : this.#moduleChecks.warnings()),
    ];
  }

  #isShallow(definitions: Definitions): boolean {
    const message = `This is nested more than ${MAX_NESTING} levels deep, which is the limit. Move what is innermost into a kind.`;
    for (const [key, value] of definitions) {
      if (!isTooDeep(value)) continue;
      this.#problems.push({ ...spotOfKey(key), message });
      this.#isTooDeep = true;
    }
    return !this.#isTooDeep;
  }
}

export function isTooDeep(definition: unknown): boolean {
  return isDeeperThan(definition, MAX_NESTING);
}

function isDeeperThan(value: unknown, levels: number): boolean {
  if (typeof value !== "object" || value === null) return false;
  return levels === 0 || Object.values(value).some((inner) => isDeeperThan(inner, levels - 1));
}

/** Placements are checked as they are planned. This checks the kinds that play makes just as they are. */
export function unmakeableKinds(
  { rules, library, headcount }: Blueprint,
  references: readonly Reference[],
): Problem[] {
  return references
    .filter(
      (reference) =>
        isMadeInPlay(reference, rules) && library.catalog.ofType("kind").has(reference.id),
    )
    .flatMap(({ id, ...spot }) =>
      headcount.faultsOfKind(id).map((message) => ({ ...spot, message })),
    );
}
