import type { Definitions } from "../../engine/compiler/definitions.ts";
import type { Rules } from "../../engine/modules/rules.ts";
import { definitionTypes } from "../../features/blueprint/definition-types.ts";
import { evenedOut, type Source } from "../read-sources.ts";
import { type CheckedSources, checkSources, type WorldFileLimits } from "../read-world.ts";
import { differingKeys, meaningsOfStored, meaningsOfWritten } from "./meaning.ts";

export interface Update {
  readonly root: string;
  /** The files as they were. */
  readonly before: CheckedSources;
  readonly sources: readonly Source[];
  readonly authored: Definitions;
}

export interface CheckedUpdate {
  readonly after: CheckedSources;
  /** Errors that the files did not have before. */
  readonly newErrors: readonly string[];
  /** Where the new text does not mean what is authored, each as `FILE:LINE:COLUMN: message`. */
  readonly misreadings: readonly string[];
}

/** Reads updated files back, as a start would. */
export function checkUpdate(
  rules: Rules,
  { root, before, sources, authored }: Update,
  limits: WorldFileLimits,
): CheckedUpdate {
  const types = definitionTypes(rules);
  const after = checkSources(rules, root, sources.map(evenedOut), limits);
  const known = new Set(before.lines.map(withoutPositions));
  const errors = after.errorLines.filter((line) => !known.has(withoutPositions(line)));
  const tooLarge = sources
    .filter(({ text }) => Buffer.byteLength(text) > limits.worldFileBytes)
    .map(
      ({ file }) =>
        `${file}: This file would pass the limit of ${limits.worldFileBytes} bytes. Split it into several.`,
    );
  const misread = differingKeys(
    meaningsOfWritten(types, after.definitions),
    meaningsOfStored(types, authored),
  );
  const problems = misread.map((definition) => ({
    definition,
    path: [],
    atKey: true,
    message: `The change to ${definition} cannot be fitted into the way that this is written.`,
  }));
  return { after, newErrors: [...tooLarge, ...errors], misreadings: after.describe(problems) };
}

/** A change moves the lines below it. */
function withoutPositions(line: string): string {
  return line.replace(/:\d+:\d+/g, "");
}
