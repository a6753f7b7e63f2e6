import type { Listen } from "../../engine/core/events.ts";
import type { Thing } from "../../engine/core/thing.ts";
import { Moved, Relocated, Removing } from "../../engine/core/thing-events.ts";
import { ownedBy } from "../../engine/core/thing-row.ts";
import { the } from "../../engine/text/the.ts";
import { Npc } from "../characters/npc.ts";
import { Player, playerHolding } from "../characters/player.ts";
import { instanceOf } from "./instance.ts";
import { instanceSays } from "./instance-sentences.ts";
import { isMadeByInstance } from "./makers.ts";
import { claim, hasComeIn, isOwn, setOwn } from "./own-things.ts";
import { addressesAround, keysIn, redirect } from "./room-references.ts";

/** Sees to what is made in an instance, comes into one, or leaves one. */
export function watchBorders(on: Listen): void {
  on(Moved, ({ thing, from, to }) => {
    if (!from && to && instanceOf(to) && !playerHolding(thing) && !hasComeIn(thing))
      adopt(thing, to);
  });
  on(Relocated, ({ thing, from }) => {
    const [left, entered] = [from && instanceOf(from), instanceOf(thing)];
    if (left === entered) return;
    const addresses = [left && keysIn(left), addressesAround(thing)];
    for (const each of ownedBy(thing)) {
      if (left) setOwn(each, undefined);
      // What a player's own behaviors name is the game's to decide.
      for (const addressOf of each.has(Player) ? [] : addresses) redirect(each, addressOf);
      reconsiderUnit(each);
    }
    if (entered && !playerHolding(thing)) setOwn(thing, false);
  });
  // Or each copy would add its creatures to the real world.
  on(Removing, ({ thing, to, cancel }) => {
    if (thing.has(Npc) && isOwn(thing) && to.area !== thing.area && !playerHolding(to))
      cancel(instanceSays.cannotLeave({ creature: the(thing) }));
  });
}

function adopt(thing: Thing, holder: Thing): void {
  if (isMadeByInstance(thing, holder, thing.world.agency.sender)) claim(thing);
  redirect(thing, addressesAround(thing));
}

/** Inside an instance nothing is loaded apart, or a discard could miss it. */
function reconsiderUnit(thing: Thing): void {
  if (!thing.behaviors.some(({ type }) => type.options.onDemand)) return;
  thing.markChanged();
  thing.world.things.trackUnit(thing);
}
