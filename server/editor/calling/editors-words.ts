import { ownValue } from "../../engine/core/json.ts";
import type { Fault } from "../../engine/schema/marks.ts";

/** By a fault's code, its cure in the editor, where a command or a line of a file is no use. */
const CURES: Readonly<Record<string, string>> = {
  "left-out": "Fill it in.",
  "missing-attribute": "Choose another, or ask an admin to declare it.",
  "moved-since": "First move it back.",
  "not-builder": "Ask its owner or an admin to share it with you, or start an area of your own.",
  "way-back-taken": "Change a direction, or make it one-way.",
  useless: "Give that kind one, among its attributes.",
};

export function inEditorsWords({ message, cause }: Fault): string {
  if (!cause) return message;
  const cure = ownValue(CURES, cause.code);
  if (cure) return `${cause.text} ${cure}`;
  if (!cause.code.startsWith("missing-")) return message;
  // A guess at what was meant is cure enough.
  return cause.text.endsWith("?") ? cause.text : `${cause.text} Choose another, or make it.`;
}
