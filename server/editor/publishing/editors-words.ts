import type { Fault } from "../../engine/schema/marks.ts";

/** By a fault's code, its cure in the editor, where that for a world file is no use. */
const CURES: Readonly<Record<string, string>> = {
  "way-back-taken": "Change a direction, or make it one-way.",
  useless: "Give that kind one, among its attributes.",
};

export function inEditorsWords({ message, cause }: Fault): string {
  const isUnexplained = cause?.code.startsWith("missing-") && !cause.text.endsWith("?");
  const cure = isUnexplained ? "Choose another, or make it." : cause && CURES[cause.code];
  return cause && cure ? `${cause.text} ${cure}` : message;
}
