import type { Thing } from "../../../engine/core/thing.ts";
import { ownedBy } from "../../../engine/core/thing-row.ts";
import { lastHolderOf, setLastHolder } from "../../../features/characters/last-holder.ts";
import { usernameOf } from "../../../features/characters/player.ts";
import { forgetCarriedOff, noteWhereabouts } from "../../../features/placements/whereabouts.ts";

/** If it is this builder who last had a placed Thing, it shares its placement's fate again. */
export function reclaim(builder: Thing, thing: Thing): void {
  const name = usernameOf(builder);
  if (lastHolderOf(thing) !== name) return;
  for (const each of ownedBy(thing)) {
    if (each.origin === undefined || lastHolderOf(each) !== name) continue;
    setLastHolder(each, undefined);
    forgetCarriedOff(each);
    noteWhereabouts(each);
  }
}
