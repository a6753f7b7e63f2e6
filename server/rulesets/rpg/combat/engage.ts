import {
  asReason,
  defineSentences,
  defineService,
  hasProperty,
  hasRole,
  type Message,
  Player,
  type Thing,
  the,
} from "hearthwild";
import { awaitsLogin } from "../body/awaiting-login.ts";
import { Combatant, isProtected } from "../body/combatant.ts";
import { Fighting, setTarget, targetOf } from "../body/fighting.ts";
import { restSays, standUp } from "../body/resting.ts";
import { narrate } from "../narration/narrate.ts";
import { Attacked, Attacking } from "./combat-events.ts";

export const attackSays = defineSentences("rpg.attack", {
  what: "Kill what?",
  youAttack: "You attack {target}!",
  attacksYou: "{attacker} attacks you!",
  attacks: "{attacker} attacks {target}!",
  already: "You are already fighting {target}.",
  cannot: "You can't fight {target}.",
  protected: "{target} is protected, and cannot be harmed.",
  noWeapon: "{item} is no weapon.",
  youWield: "You wield {weapon}.",
  wields: "{attacker} wields {weapon}.",
  notHere: "{target} is not here.",
  noFighter: "You are no fighter.",
  yourself: "You can't fight yourself.",
  peaceful: "Nobody may start a fight here.",
  notPlayers: "Players can't fight each other in this game.",
});

/** Whether players can attack each other. A game turns it on with `provide(PlayersMayFight, true)`. */
export const PlayersMayFight = defineService((): boolean => false);

/**
 * Starts a fight, or turns to a new foe. The target fights back.
 * @returns the reason, if it may not.
 *
 * @example
 * ```ts
 * const reason = engage(actor, findFoe(actor, args));
 * if (reason !== undefined) refuse(reason);
 * ```
 */
export function engage(attacker: Thing, target: Thing): string | undefined {
  if (targetOf(attacker) === target) return undefined;
  const objection = whyNot(attacker, target);
  if (objection) return asReason(attacker.world, objection);
  const refusal = target.request(Attacking, { attacker, target });
  if (refusal !== undefined) return refusal;

  const names = { attacker: the(attacker), target: the(target) };
  narrate(attacker, target, {
    doer: attackSays.youAttack(names),
    target: attackSays.attacksYou(names),
    others: attackSays.attacks(names),
  });
  for (const fighter of [attacker, target]) standUp(fighter, restSays.startled());
  setTarget(attacker, target);
  if (!targetOf(target)) {
    setTarget(target, attacker);
    target.require(Fighting).update({ wasAttacked: true });
  }
  target.publish(Attacked, { attacker, target });
  return undefined;
}

function whyNot(attacker: Thing, target: Thing): Message | undefined {
  const { world, parent: room } = attacker;
  const names = { target: the(target) };
  if (!attacker.has(Combatant)) return attackSays.noFighter();
  if (target === attacker) return attackSays.yourself();
  if (!room || target.parent !== room) return attackSays.notHere(names);
  if (!target.has(Combatant)) return attackSays.cannot(names);
  if (isProtected(target)) return attackSays.protected(names);
  if (targetOf(target) === attacker) return undefined;
  if (hasProperty(room, "peaceful")) return attackSays.peaceful();
  if (attacker.has(Player) && target.has(Player) && !world.use(PlayersMayFight))
    return attackSays.notPlayers();
  return hasRole(target, "builder") || awaitsLogin(target) ? attackSays.cannot(names) : undefined;
}
