import type { Guard } from "./command.ts";

/** Something must follow the verb. */
export function needsArgs(question: string): Guard {
  return ({ args }) => (args === "" ? question : undefined);
}
