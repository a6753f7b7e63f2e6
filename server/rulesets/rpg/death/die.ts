import {
  announce,
  defineSentences,
  draftOf,
  effectsOn,
  endEffect,
  move,
  Npc,
  Player,
  type Thing,
  tellReason,
  the,
} from "hearthwild";
import { profileOf } from "../body/combatant.ts";
import { attackersOf, disengage } from "../body/fighting.ts";
import { restorePools } from "../body/pools.ts";
import { COMBAT_CHANNEL } from "../narration/narrate.ts";
import { isPlainToAll } from "../narration/witnesses.ts";
import { Died, Dying } from "./death-events.ts";
import { leaveRemains } from "./loot.ts";
import { OutcomeHandler } from "./outcomes.ts";

export const deathSays = defineSentences("rpg.death", {
  dead: "{victim} is dead!",
  destroyed: "{victim} is destroyed!",
  youDie: "<bad>You have died.</bad>",
  youWake: "The dark lets go of you, and you wake.",
  fades: "{player} fades away.",
  wakes: "{player} wakes with a gasp.",
});

/** A whole death, from the last blow to the corpse or the waking. It is all one turn. */
export function die(victim: Thing, killer: Thing | undefined): void {
  const contenders = creditedFor(victim, killer);
  if (victim.parent) disengage(victim, victim.parent);
  victim.publish(Dying, { victim, killer });
  // Last words may have sent someone out of a draft, whose rewards stay in it.
  const credited = contenders.filter((thing) => draftOf(thing) === draftOf(victim));
  tellOfDeath(victim, killer);
  if (!victim.has(Player)) shareExperience(victim, credited);
  victim.publish(Died, { victim, killer, credited });

  if (victim.has(Player)) respawn(victim);
  else if (victim.exists) {
    leaveRemains(victim);
    victim.destroy();
  }
}

function tellOfDeath(victim: Thing, killer: Thing | undefined): void {
  const fate = victim.has(Npc) || victim.has(Player) ? deathSays.dead : deathSays.destroyed;
  const news = fate({ victim: the(victim) });
  if (killer !== victim) killer?.tell(news, COMBAT_CHANNEL);
  victim.tell(deathSays.youDie(), COMBAT_CHANNEL);
  const except = killer ? [killer, victim] : [victim];
  announce(victim.parent, news, { about: victim, except, channel: COMBAT_CHANNEL });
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
  // An effect may be what hides them, so it must last until they are away from here.
  const isConcealed = !isPlainToAll(player);
  if (!isConcealed) endEffects(player);
  restorePools(player);
  player.tell(deathSays.youWake());
  // If the move is vetoed, they wake where they fell.
  const refusal = move(player, outcomes.respawnRoom(player), {
    manner: "respawn",
    departure: deathSays.fades({ player }),
    arrival: deathSays.wakes({ player }),
  });
  tellReason(player, refusal, "info");
  if (isConcealed) endEffects(player);
}

function endEffects(player: Thing): void {
  for (const { effect } of effectsOn(player)) endEffect(player, effect);
}
