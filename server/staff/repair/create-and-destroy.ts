import { refuse } from "../../engine/core/refusal.ts";
import { ownedBy } from "../../engine/core/thing-row.ts";
import { make } from "../../engine/kinds/create.ts";
import { the } from "../../engine/text/the.ts";
import { capitalized } from "../../engine/words/english.ts";
import { link, text } from "../../engine/words/spans.ts";
import { lastHolderOf, SOME_PLAYER, setLastHolder } from "../../features/characters/last-holder.ts";
import { Player, playerHolding, usernameOf } from "../../features/characters/player.ts";
import { shelve } from "../../features/shelf/shelve.ts";
import { placementFor, readOrder } from "../building/commands/create.ts";
import { auditRepair } from "./audit-repair.ts";
import { requirePlaced, requirePortable, warnIfOverloaded } from "./carrying.ts";
import { findTarget } from "./find-target.ts";
import { labelOf, placeOf } from "./labels.ts";
import { notify } from "./notify.ts";
import { requireOutsideDrafts } from "./outside-drafts.ts";
import { repairSays as says } from "./repair-sentences.ts";
import type { Repair } from "./repairing.ts";

export const create: Repair = {
  namesIn: (args) => [readOrder(withIn(args)).holder],
  run({ world, actor, args }, build) {
    const order = readOrder(withIn(args));
    const holder = findTarget(actor, order.holder);
    if (!holder) return build();
    requireOutsideDrafts(holder);
    const placement = placementFor(actor, order, holder);
    const first = make(world, placement, holder);
    requirePortable(first);
    const more = Array.from({ length: order.count - 1 }, () => make(world, placement, holder));

    const times = more.length > 0 ? ` (×${order.count})` : "";
    const things = `${first.name}${times}`;
    const ids = [first, ...more].map(({ id }) => `#${id}`).join(" ");
    const detail = `made ${things} in ${placeOf(first)}: ${ids}`;
    auditRepair(actor, { concerns: [playerHolding(holder)], detail });
    notify(actor, first, (admin) => says.gives({ admin, things: [first, times] }));
    actor.tell(text`You make ${link(`@examine #${first.id}`, things)} in ${placeOf(first)}.`);
    warnIfOverloaded(actor, holder);
  },
};

/** To a builder, "bun for Pam" is a bun called "for Pam". That still holds if Pam is no character. */
function withIn(args: string): string {
  return args.replace(/^((?:\d+\s+)?\S+)\s+(?:for|to)\s+/i, "$1 in ");
}

export const destroy: Repair = {
  namesIn: (args) => [args],
  run({ actor, args }, build) {
    const thing = findTarget(actor, args);
    if (!thing) return build();
    if (thing.has(Player))
      refuse(
        `A character cannot be destroyed. For a belonging, say: @destroy ${usernameOf(thing)}'s THING`,
      );
    requirePlaced(thing);
    requireOutsideDrafts(thing);
    const owner = playerHolding(thing);
    const what = `${labelOf(thing)} from ${placeOf(thing)}`;
    // The shelf hands back to the last holder, whom nothing has noted if it was made in their hands.
    if (owner) for (const each of ownedBy(thing)) setLastHolder(each, usernameOf(owner));
    // Nor has anything noted one for gold that left a purse as a heap.
    else if (lastHolderOf(thing) === undefined) setLastHolder(thing, SOME_PLAYER);
    notify(actor, thing, (admin) => says.takes({ admin, thing: the(thing) }));
    const { number } = shelve(thing);
    auditRepair(actor, { concerns: [owner], detail: `shelved ${what}, as lot ${number}` });
    const back = owner ? link(`@shelf return ${number}`) : `@shelf return ${number} to NAME`;
    actor.tell(text`${capitalized(what)} is on the shelf. ${back} hands it back.`);
  },
};
