import { announce, canSee, type Message, Player, type Thing, the, tryDeed } from "hearthwild";
import { COMBAT_CHANNEL, engage, targetOf } from "hearthwild/rpg";
import { leaningOf } from "../facts/alignment.ts";
import { hasBit } from "../facts/facts.ts";
import { isAwake } from "../facts/postures.ts";
import { bearsGrudge } from "./memory.ts";
import { mobileSays } from "./sentences.ts";

/** Starts a fight, if a mobile's flags give it a reason to against one of the players beside it. */
export function lookForFight(mobile: Thing, players: readonly Thing[]): void {
  for (const player of players) if (isPrey(mobile, player) && attack(mobile, player)) return;
  for (const player of players) {
    const cry = bearsGrudge(mobile, player) && mobileSays.remembers({ mobile: the(mobile) });
    if (cry && attack(mobile, player, cry)) return;
  }
  if (hasBit(mobile, "HELPER")) help(mobile);
}

/** A HELPER never starts a fight of its own, whatever other flags it has. */
function isPrey(mobile: Thing, player: Thing): boolean {
  if (!hasBit(mobile, "AGGRESSIVE") && !hasBit(mobile, `AGGR_${leaningOf(player)}`)) return false;
  return !hasBit(mobile, "HELPER") && !(hasBit(mobile, "WIMPY") && isAwake(player));
}

function help(mobile: Thing): void {
  for (const friend of mobile.parent?.children ?? []) {
    const foe = friend.has(Player) ? undefined : targetOf(friend);
    if (!foe?.has(Player)) continue;
    if (attack(mobile, foe, mobileSays.helps({ mobile: the(mobile), friend: the(friend) }))) return;
  }
}

/** `engage` spares the staff and keeps the peace, and the cry is then taken back. @returns whether it attacked. */
function attack(mobile: Thing, player: Thing, cry?: Message): boolean {
  if (!player.isPlayed || !canSee(mobile, player)) return false;
  const refusal = tryDeed(mobile.world, () => {
    if (cry) announce(mobile.parent, cry, { about: mobile, channel: COMBAT_CHANNEL });
    return engage(mobile, player);
  });
  return refusal === undefined;
}
