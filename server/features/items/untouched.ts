import type { Thing } from "../../engine/core/thing.ts";
import { optionsIn, stockOf } from "../../engine/kinds/create.ts";
import { lastHolderOf } from "../characters/last-holder.ts";

/**
 * Is it just as `create` made it of its bare kind? It is not if it has changed, if a player is known
 * to have held it, or if a placement or its holder's `contents` put it there.
 */
export function isUntouched(thing: Thing): boolean {
  const { parent, origin, pattern, state } = thing;
  if (!pattern || origin !== undefined || lastHolderOf(thing) !== undefined) return false;
  if (Object.keys(optionsIn(state.own)).length > 0) return false;
  return !parent || !stockOf(parent).some(({ held }) => held.includes(thing));
}
