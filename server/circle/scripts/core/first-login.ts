import type { Thing } from "hearthwild";
import type { Run } from "./run.ts";
import { uidOf } from "./targets.ts";

/**
 * The variable that holds a character who is entering the world for the first time. Builders test for
 * level 0 to welcome them, also after a `wait`. It has a full stop, so no script can mention it.
 */
export const NEWCOMER = ".newcomer";

export function isFirstLogin(run: Run, character: Thing): boolean {
  return run.locals.get(NEWCOMER) === uidOf(character);
}
