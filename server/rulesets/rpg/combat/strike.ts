import { statOf, styled, type Thing, text, the, thirdPerson } from "hearthwild";
import { ROUND_TICKS } from "../body/fighting.ts";
import { leftInPool } from "../body/pools.ts";
import { health } from "../body/stats.ts";
import { armsOf } from "../items/weapons-and-armor.ts";
import { narrate } from "../narration/narrate.ts";
import { startCooldown, ticksUntilReady } from "./cooldowns.ts";
import { hurt } from "./hurt.ts";
import { type Blow, Resolver } from "./resolver.ts";

/** An ordinary blow. There is one to a round, however often a fight is begun or its target changed. */
export function strikeIfReady(attacker: Thing, target: Thing): void {
  if (ticksUntilReady(attacker, "blow") > 0) return;
  startCooldown(attacker, "blow", ROUND_TICKS);
  const blow = attacker.world.use(Resolver)(attacker, target);
  landBlow(attacker, target, armsOf(attacker).verb, blow);
}

/**
 * Tells of a blow and does its harm. With no blow, tells of a miss.
 *
 * @example
 * ```ts
 * landBlow(actor, thing, "kick", world.use(Resolver)(actor, thing));
 * ```
 */
export function landBlow(attacker: Thing, target: Thing, verb: string, blow?: Blow): void {
  const [who, whom, does] = [the(attacker), the(target), thirdPerson(verb)];
  if (!blow) {
    narrate(attacker, target, {
      doer: text`You miss ${whom}.`,
      target: text`${who} misses you.`,
      others: text`${who} misses ${whom}.`,
    });
    return;
  }
  const left = Math.max(0, leftInPool(target, health) - blow.damage);
  const gauge = styled("muted", `(${left}/${statOf(target, health)})`);
  const end = blow.isCritical ? ", a critical hit!" : ".";
  narrate(attacker, target, {
    doer: text`You ${verb} ${whom} for ${styled("good", blow.damage)}${end} ${gauge}`,
    target: text`${who} ${does} you for ${styled("bad", blow.damage)}${end} ${gauge}`,
    others: text`${who} ${does} ${whom}.`,
  });
  hurt(target, blow.damage, attacker);
}
