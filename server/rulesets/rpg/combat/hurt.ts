import { defineService, type Thing } from "hearthwild";
import { awaitsLogin } from "../body/awaiting-login.ts";
import { Combatant, isProtected } from "../body/combatant.ts";
import { isFighting } from "../body/fighting.ts";
import { drainPool, leftInPool } from "../body/pools.ts";
import { health } from "../body/stats.ts";
import { healthPercent } from "../body/vitals.ts";
import { die } from "../death/die.ts";
import { COMBAT_CHANNEL } from "../narration/narrate.ts";
import { Damaged } from "./combat-events.ts";
import { fleeSays } from "./flee.ts";

const WARNING_PERCENT = 30;

/** Those whose death is being played out, so that what it sets off cannot kill them again. */
const Falling = defineService(() => new Set<Thing>());

/**
 * Takes health from a combatant, and kills if there is none left. The caller tells how it came
 * about.
 *
 * @example
 * ```ts
 * actor.tell("A dart flies out of the wall!");
 * hurt(actor, roll(world.random, "1d4"));
 * ```
 */
export function hurt(victim: Thing, amount: number, by?: Thing): void {
  const { world } = victim;
  const falling = world.use(Falling);
  if (amount <= 0 || !victim.parent || !victim.has(Combatant)) return;
  if (falling.has(victim) || awaitsLogin(victim) || isProtected(victim)) return;

  if (amount >= leftInPool(victim, health)) {
    world.journal.add(falling, victim);
    die(victim, by);
    world.journal.remove(falling, victim);
    return;
  }
  const wasSound = healthPercent(victim) > WARNING_PERCENT;
  drainPool(victim, health, amount);
  if (wasSound && healthPercent(victim) <= WARNING_PERCENT && isFighting(victim))
    victim.tell(fleeSays.advised(), COMBAT_CHANNEL);
  victim.publish(Damaged, { victim, by, amount });
}
