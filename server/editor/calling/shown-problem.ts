import type { Problem as ShownProblem } from "../../../shared/editor/values.ts";
import type { Problem } from "../../engine/compiler/definitions.ts";

export function shownProblem({ definition, path, message, isWarning }: Problem): ShownProblem {
  return { key: definition, path, message, ...(isWarning && { isWarning }) };
}
