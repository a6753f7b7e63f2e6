import { reviewTyped } from "../../staff/building/editing/check-typed.ts";
import { requireOwnKey } from "../calling/asked.ts";
import type { CallOf } from "../calling/call.ts";
import { shownProblem } from "../calling/shown-problem.ts";
import { EDIT, rebase } from "./rebase.ts";

/** Finds the faults that a definition shows by itself. Only a save finds those that it would cause in others. */
export const check: CallOf<"check"> = {
  ask: EDIT,
  run(builder, edit) {
    requireOwnKey(builder, edit.key);
    const rebased = rebase(builder, edit);
    const { key, merged } = rebased;
    const problems = merged ? reviewTyped(builder, new Map([[key, merged]]), key).problems : [];
    return { ...rebased, problems: problems.map(shownProblem) };
  },
};
