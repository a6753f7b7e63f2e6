import type { Run } from "../core/run.ts";
import { uidOf } from "../core/targets.ts";
import { substitute } from "../language/substitution.ts";

export function fillIn(run: Run, text: string): string {
  return substitute(text, ({ variable }) =>
    variable === "self" ? uidOf(run.self) : (run.locals.get(variable) ?? `w${variable} `),
  );
}
