import type { Thing } from "../../../engine/core/thing.ts";
import type { Fault } from "../../../engine/schema/marks.ts";
import { styled, text } from "../../../engine/words/spans.ts";

/** By a fault's code, its cure in the game, where that for a world file is no use. */
const CURES: Readonly<Record<string, string>> = {
  "missing-kind": "@kind lists the kinds, and @kind KEY item NAME makes one.",
  "way-back-taken": "Change a direction, or make it one-way.",
};

export function inBuildersWords({ message, cause }: Fault): string {
  const cure = cause && CURES[cause.code];
  return cause && cure ? `${cause.text} ${cure}` : message;
}

/** The first of the faults that there are now, and were not before. */
export function firstNew<Found extends Fault>(
  now: readonly Found[],
  before: readonly Fault[],
): Found | undefined {
  return now.find(({ message }) => !before.some((old) => old.message === message));
}

/** Of what has been done, but is unlikely to be what the builder wants. */
export function tellWarning(builder: Thing, message: string): void {
  builder.tell(text`${styled("strong", "Warning:")} ${message}`);
}

export function tellWarnings(builder: Thing, warnings: readonly Fault[]): void {
  for (const message of new Set(warnings.map((each) => each.message)))
    tellWarning(builder, message);
}
