import type { Problem } from "../../../engine/compiler/definitions.ts";
import { Refusal } from "../../../engine/core/refusal.ts";

/** The refusal of edits that have faults. It says the first, and knows where each one is. */
export class Unsound extends Refusal {
  readonly problems: readonly Problem[];

  constructor(problems: readonly Problem[]) {
    super(problems[0]?.message ?? "");
    this.problems = problems;
  }
}
