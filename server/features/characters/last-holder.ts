import { type Listen, withDescendants } from "../../engine/core/events.ts";
import type { ThingRow } from "../../engine/core/store.ts";
import { Custody, type Values } from "../../engine/core/template.ts";
import type { Thing } from "../../engine/core/thing.ts";
import { Loaded, Relocated } from "../../engine/core/thing-events.ts";
import { Npc } from "./npc.ts";
import { Player, playerHolding, usernameOf } from "./player.ts";

/** Stands for whoever had a Thing before that was noted. It is nobody's name. */
export const SOME_PLAYER = "a player";

/** The login name of the player who last had a Thing, if any player ever did. */
export function lastHolderOf(thing: Thing): string | undefined {
  return thing.read(Custody, "heldBy")?.toString();
}

export function lastHolderIn({ own }: Pick<ThingRow, "own">): string | undefined {
  return (own as Values)[Custody.name]?.heldBy?.toString();
}

export function setLastHolder(thing: Thing, username: string | undefined): void {
  thing.write(Custody, "heldBy", username);
}

export function noteLastHolders(on: Listen): void {
  // Release 0.1.0 noted none, and its offline characters and frontier regions are met only now.
  on(Loaded, ({ things }) => {
    for (const thing of things) {
      if (!thing.origin || lastHolderOf(thing) !== undefined) continue;
      const holder = playerHolding(thing);
      const isInWilds =
        thing.area?.origin === undefined &&
        ![thing, ...thing.ancestors].some((each) => each.has(Npc));
      if (holder || isInWilds) setLastHolder(thing, holder ? usernameOf(holder) : SOME_PLAYER);
    }
  });
  on(Relocated, ({ thing, from }) => {
    if (!thing.parent || thing.has(Player)) return;
    const [giver, taker] = [playerHolding(from), playerHolding(thing.parent)];
    const holder = taker ?? giver;
    if (!holder || giver === taker) return;
    for (const each of withDescendants([thing])) setLastHolder(each, usernameOf(holder));
  });
}
