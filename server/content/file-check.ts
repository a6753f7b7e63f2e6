import { setImmediate as letOthersRun } from "node:timers/promises";
import type { Definitions, Problem } from "../engine/compiler/definitions.ts";
import { areaOfDefinition, NO_AREA } from "../engine/compiler/definitions.ts";
import { groupBy } from "../engine/core/group-by.ts";
import type { Rules } from "../engine/modules/rules.ts";
import type { SizeLimits } from "../features/blueprint/headcount.ts";
import type { Outline } from "../features/blueprint/outline.ts";
import { NO_START } from "../features/checking/whole-world.ts";
import { WorldCheck } from "../features/checking/world-check.ts";
import type { Finding } from "./finding.ts";
import { formatFindings, IN_CODE } from "./finding.ts";
import type { ParsedWorld } from "./parsed-world.ts";

export interface Verdict {
  readonly errors: number;
  /** Errors and warnings, each as `FILE:LINE:COLUMN: message`. */
  readonly lines: readonly string[];
  /** Those of the lines that are errors. */
  readonly errorLines: readonly string[];
  /** Some file could not be read, or parsed. */
  readonly hasBrokenFiles: boolean;
  /** One of the errors is in a definition in the game's code, and so in no file. */
  readonly isCodeAtFault: boolean;
}

export interface WorldFileLimits extends SizeLimits {
  readonly worldFileBytes: number;
}

/** Told how far a long job has come, from 0 to 1, in each of its stages. */
export type OnProgress = (stage: string, fraction: number) => void;

/** Told of each area that has been checked, for as long as no error has been found. */
export type OnChecked = (area: string, definitions: Definitions, outline: Outline) => void;

/** Checks a world whose files have all been parsed. It pauses after each area, and gives how far it has come. */
export function* checkParsed(
  parsed: ParsedWorld,
  check: WorldCheck,
  onChecked?: OnChecked,
): Generator<number, Verdict> {
  const { areas } = parsed;
  const { blueprint } = check;
  const layout: Finding[] = [...parsed.gather(NO_AREA).findings];
  for (const [index, area] of areas.entries()) {
    check.sketch(area);
    for (const finding of parsed.gather(area).findings) layout.push(finding);
    yield (0.1 * index) / areas.length;
  }
  check.checkArea(NO_AREA);
  for (const [index, area] of areas.entries()) {
    check.checkArea(area);
    const outline = blueprint.outlines.get(area);
    if (outline && !check.hasErrors) onChecked?.(area, blueprint.definitionsIn(area), outline);
    blueprint.release(area);
    yield 0.1 + (0.9 * (index + 1)) / areas.length;
  }
  return verdictOn(parsed, layout, check.finish());
}

export function checkOfParsed(rules: Rules, limits: SizeLimits, parsed: ParsedWorld): WorldCheck {
  return new WorldCheck(rules, limits, {
    definitionsIn: (area) => parsed.gather(area).definitions,
  });
}

/** Parses and checks every file of a set, and lets others run in between. */
export async function checkAll(
  parsed: ParsedWorld,
  check: WorldCheck,
  {
    onProgress,
    onChecked,
  }: { readonly onProgress?: OnProgress; readonly onChecked?: OnChecked } = {},
): Promise<Verdict> {
  await parsed.parse(parsed.files.hashes.keys(), (bytes, total) =>
    onProgress?.("Reading the world files", bytes / total),
  );
  const steps = checkParsed(parsed, check, onChecked);
  for (let step = steps.next(); ; step = steps.next()) {
    if (step.done) return step.value;
    onProgress?.("Checking the world", step.value);
    await letOthersRun();
  }
}

/** `layout` has the faults in how documents are laid out. */
export function verdictOn(
  parsed: ParsedWorld,
  layout: readonly Finding[],
  problems: readonly Problem[],
): Verdict {
  const { syntax, duplicates } = parsed;
  // What can be made of a broken file still serves other files' references, but is not itself worth faulting.
  const broken = new Set(syntax.map(({ at }) => at.file));
  const isKnockOn = ({ at, message }: Finding): boolean =>
    broken.has(at.file) || (broken.size > 0 && message === NO_START);
  const passedOver = [...(parsed.files.others?.values() ?? [])].flatMap(
    ({ warning }) => warning ?? [],
  );
  const found = [...passedOver, ...duplicates, ...layout, ...pinAll(parsed, problems)];
  const all = [...syntax, ...found.filter((finding) => !isKnockOn(finding))];
  const errors = all.filter(({ isWarning }) => !isWarning);
  const errorLines = formatFindings(errors);
  return {
    errors: errorLines.length,
    lines: broken.size > 0 ? errorLines : formatFindings(all),
    errorLines,
    hasBrokenFiles: broken.size > 0,
    isCodeAtFault: errors.some(({ at }) => at === IN_CODE),
  };
}

/** An area at a time, since each has its files parsed again. */
export function pinAll(parsed: ParsedWorld, problems: readonly Problem[]): Finding[] {
  const byArea = groupBy(problems, ({ definition }) => areaOfDefinition(definition));
  return [...byArea.values()].flat().map((problem) => parsed.pin(problem));
}
