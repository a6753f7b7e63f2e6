import type { Problem } from "../../../engine/compiler/definitions.ts";
import { Faulted } from "./faulted.ts";

/** The refusal of edits that have faults. It says the first, and knows where each one is. */
export class Unsound extends Faulted {
  readonly problems: readonly Problem[];

  constructor(problems: readonly Problem[]) {
    super(problems[0] ?? "");
    this.problems = problems;
  }
}
