import type { Problem as ShownProblem } from "../../../shared/editor/values.ts";
import type { Problem } from "../../engine/compiler/definitions.ts";
import { inEditorsWords } from "./editors-words.ts";

/** A form has a place for a field that is left out, though a file has no line for it. */
export function shownProblem(problem: Problem): ShownProblem {
  const { definition, path, cause, isWarning } = problem;
  return {
    key: definition,
    path: [...path, ...(cause?.field ?? [])],
    message: inEditorsWords(problem),
    ...(isWarning && { isWarning }),
  };
}
