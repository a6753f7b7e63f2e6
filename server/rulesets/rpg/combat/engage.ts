import {
  capitalized,
  defineService,
  definite,
  hasProperty,
  hasRole,
  Player,
  type Thing,
  text,
  the,
} from "hearthwild";
import { awaitsLogin } from "../body/awaiting-login.ts";
import { Combatant } from "../body/combatant.ts";
import { Fighting, setTarget, targetOf } from "../body/fighting.ts";
import { standUp } from "../body/resting.ts";
import { narrate } from "../narration/narrate.ts";
import { Attacked, Attacking } from "./combat-events.ts";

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
  const refusal = whyNot(attacker, target) ?? target.request(Attacking, { attacker, target });
  if (refusal !== undefined) return refusal;

  narrate(attacker, target, {
    doer: text`You attack ${the(target)}!`,
    target: text`${the(attacker)} attacks you!`,
    others: text`${the(attacker)} attacks ${the(target)}!`,
  });
  for (const fighter of [attacker, target]) standUp(fighter, "You scramble to your feet.");
  setTarget(attacker, target);
  if (!targetOf(target)) {
    setTarget(target, attacker);
    target.require(Fighting).update({ wasAttacked: true });
  }
  target.publish(Attacked, { attacker, target });
  return undefined;
}

function whyNot(attacker: Thing, target: Thing): string | undefined {
  const { world, parent: room } = attacker;
  const name = definite(target.name);
  if (!attacker.has(Combatant)) return "You are no fighter.";
  if (target === attacker) return "You can't fight yourself.";
  if (!room || target.parent !== room) return `${capitalized(name)} is not here.`;
  if (!target.has(Combatant)) return `You can't fight ${name}.`;
  if (targetOf(target) === attacker) return undefined;
  if (hasProperty(room, "peaceful")) return "Nobody may start a fight here.";
  if (attacker.has(Player) && target.has(Player) && !world.use(PlayersMayFight))
    return "Players can't fight each other in this game.";
  return hasRole(target, "builder") || awaitsLogin(target) ? `You can't fight ${name}.` : undefined;
}
