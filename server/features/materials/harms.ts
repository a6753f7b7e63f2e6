import { ownerOf, type Part } from "../../engine/core/part.ts";
import type { Thing } from "../../engine/core/thing.ts";
import { Altered } from "../../engine/core/thing-events.ts";
import type { World } from "../../engine/core/world.ts";
import type { Harm } from "../../engine/kinds/harm.ts";
import { materialOf } from "../../engine/kinds/material.ts";
import { hasProperty } from "../../engine/kinds/properties.ts";
import { propertiesOf } from "../../engine/kinds/specs.ts";
import { MaterialState } from "../../engine/kinds/value-groups.ts";
import { fieldText } from "../../engine/text/own-texts.ts";
import { didYouMean } from "../../engine/text/suggest.ts";
import { Harms } from "./define-harm.ts";

/** Is it of a material that suffers this harm? The built-in harms are given by name, as `"burn"`. */
export function canSuffer(subject: Thing | Part, harm: Harm | string): boolean {
  const { materials, properties } = inGame(subject.world, harm);
  if (materials?.includes(materialOf(subject) ?? "")) return true;
  if (!properties) return !materials;
  return Object.entries(propertiesOf(properties)).every(
    ([name, isWanted]) => hasProperty(subject, name) === isWanted,
  );
}

/**
 * How many stages of a harm this one Thing or part has suffered. It starts at 0.
 *
 * @example
 * ```ts
 * if (harmOf(thing, "rust") > 1) refuse("It is too rusty to turn.");
 * ```
 */
export function harmOf(subject: Thing | Part, harm: Harm | string): number {
  return stageOf(subject, inGame(subject.world, harm));
}

/**
 * Takes a harm one stage further, and tells nobody.
 * @returns how it now looks, or undefined if it does not suffer this harm or can get no worse.
 *
 * @example
 * ```ts
 * const look = worsen(thing, "crack");
 * if (look) announce(room, text`${the(thing)} is now ${look}.`);
 * ```
 */
export function worsen(subject: Thing | Part, harm: Harm | string): string | undefined {
  const known = inGame(subject.world, harm);
  const stage = stageOf(subject, known) + 1;
  if (stage > known.stages.length || !canSuffer(subject, known)) return undefined;
  setStage(subject, known, stage);
  return lookOf(subject.world, known, stage);
}

/**
 * Undoes all stages of a harm.
 *
 * @example
 * ```ts
 * mend(thing, "rust");
 * ```
 */
export function mend(subject: Thing | Part, harm: Harm | string): void {
  const known = inGame(subject.world, harm);
  if (stageOf(subject, known) > 0) setStage(subject, known, undefined);
}

/** How each harm that it has suffered has left it: "charred", "rusty". */
export function conditionsOf(subject: Thing | Part): string[] {
  const looks: string[] = [];
  for (const harm of subject.world.use(Harms).values()) {
    const stage = stageOf(subject, harm);
    if (stage > 0) looks.push(lookOf(subject.world, harm, stage));
  }
  return looks;
}

/** The stage of each harm that it has suffered and that will not fade, by name: `{ rust: 2 }`. */
export function lastingHarmsOf(subject: Thing | Part): Record<string, number> {
  const lasting = [...subject.world.use(Harms).values()].filter(
    (harm) => !harm.fades && stageOf(subject, harm) > 0,
  );
  return Object.fromEntries(lasting.map((harm) => [harm.name, stageOf(subject, harm)]));
}

/** A harm that has lost stages since shows as its worst, and what is stored stays. */
function stageOf(subject: Thing | Part, { name, stages }: Harm): number {
  return Math.min(Number(subject.read(MaterialState, name) ?? 0), stages.length);
}

function setStage(subject: Thing | Part, { name }: Harm, stage: number | undefined): void {
  subject.write(MaterialState, name, stage);
  const thing = ownerOf(subject);
  if (thing === subject) thing.publish(Altered, { thing });
}

function lookOf(world: World, { name, stages }: Harm, stage: number): string {
  return fieldText(world, "harm", name, String(stage), stages[stage - 1] ?? "");
}

/** A later module may have replaced it. */
function inGame(world: World, harm: Harm | string): Harm {
  const [harms, name] = [world.use(Harms), typeof harm === "string" ? harm : harm?.name];
  const known = harms.get(name);
  if (known) return known;
  const cure =
    typeof harm === "string"
      ? didYouMean(name, [...harms.keys()])
      : "Add it to the game's `harms`.";
  throw new Error(`The harm "${name}" is not part of this game. ${cure}`);
}
