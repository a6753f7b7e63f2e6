import {
  draftOf,
  effectsOn,
  endEffect,
  move,
  Npc,
  Player,
  styled,
  type Thing,
  text,
  the,
} from "hearthwild";
import { profileOf } from "../body/combatant.ts";
import { attackersOf, disengage } from "../body/fighting.ts";
import { restorePools } from "../body/pools.ts";
import { narrate } from "../narration/narrate.ts";
import { Died, Dying } from "./death-events.ts";
import { leaveRemains } from "./loot.ts";
import { OutcomeHandler } from "./outcomes.ts";

/** A whole death, from the last blow to the corpse or the waking. It is all one turn. */
export function die(victim: Thing, killer: Thing | undefined): void {
  const contenders = creditedFor(victim, killer);
  if (victim.parent) disengage(victim, victim.parent);
  victim.publish(Dying, { victim, killer });
  // Last words may have sent someone out of a draft, whose rewards stay in it.
  const credited = contenders.filter((thing) => draftOf(thing) === draftOf(victim));
  const fate = victim.has(Npc) || victim.has(Player) ? "is dead" : "is destroyed";
  narrate(killer === victim ? undefined : killer, victim, {
    doer: text`${the(victim)} ${fate}!`,
    target: [styled("bad", "You have died.")],
    others: text`${the(victim)} ${fate}!`,
  });
  if (!victim.has(Player)) shareExperience(victim, credited);
  victim.publish(Died, { victim, killer, credited });

  if (victim.has(Player)) respawn(victim);
  else if (victim.exists) {
    leaveRemains(victim);
    victim.destroy();
  }
}

function creditedFor(victim: Thing, killer: Thing | undefined): Thing[] {
  const outcomes = victim.world.use(OutcomeHandler);
  const finishers = killer && killer !== victim ? [killer] : [];
  const players = [...finishers, ...attackersOf(victim)].filter((thing) => thing.has(Player));
  const allies = players
    .flatMap((player) => outcomes.alliesOf(player))
    .filter((ally) => ally.parent === victim.parent && ally !== victim);
  return [...new Set([...finishers, ...players, ...allies])];
}

function shareExperience(victim: Thing, credited: readonly Thing[]): void {
  const players = credited.filter((thing) => thing.has(Player));
  const share = Math.ceil(profileOf(victim).experience / players.length);
  for (const player of share > 0 ? players : [])
    victim.world.use(OutcomeHandler).reward(player, share);
}

function respawn(player: Thing): void {
  const outcomes = player.world.use(OutcomeHandler);
  outcomes.penalize(player);
  for (const { effect } of effectsOn(player)) endEffect(player, effect);
  restorePools(player);
  player.tell("The dark lets go of you, and you wake.");
  const room = outcomes.respawnRoom(player);
  const way = { manner: "respawn", departure: text`${player} fades away.` };
  // If the move is vetoed, they wake where they fell.
  const refusal = move(player, room, { ...way, arrival: text`${player} wakes with a gasp.` });
  if (refusal !== undefined) player.tell(refusal);
}
