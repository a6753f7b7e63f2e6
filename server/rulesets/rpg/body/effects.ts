import { defineEffect, defineSentences, type Effect, plus, the } from "hearthwild";
import { awaitsLogin } from "./awaiting-login.ts";
import { isProtected } from "./combatant.ts";
import { drainPool, leftInPool } from "./pools.ts";
import { accuracy, armor, damage, health } from "./stats.ts";

export const poisonSays = defineSentences("rpg.poison", {
  burns: "The poison burns you for {damage}.",
  sickens: "{bearer} sickens.",
  recovers: "{bearer} shakes off the poison.",
});

/** An effect that gives +1 accuracy and +1 armor for five minutes. */
export const blessed = defineEffect({
  name: "blessed",
  duration: "5m",
  again: "refresh",
  modifiers: () => [plus(accuracy, 1), plus(armor, 1)],
  begins: "A quiet confidence settles on you.",
  ends: "The blessing lifts.",
});

/** An effect that gives +2 damage for thirty seconds. */
export const boost = defineEffect({
  name: "boost",
  duration: "30s",
  again: "refresh",
  modifiers: () => [plus(damage, 2)],
  begins: "Your arms hum with borrowed force.",
  ends: "The borrowed force drains away.",
});

/** An effect that hurts every other second, but never kills. It stacks to three. */
export const poison = defineEffect({
  name: "poison",
  duration: "12s",
  again: { stack: 3 },
  harmful: true,
  pulse: {
    every: "2s",
    run(bearer, { stacks }) {
      const bite = Math.min(stacks, leftInPool(bearer, health) - 1);
      if (bite === 0 || awaitsLogin(bearer) || isProtected(bearer)) return;
      drainPool(bearer, health, bite);
      bearer.tell(poisonSays.burns({ damage: bite }), "combat");
    },
  },
  begins: "Poison creeps through your veins.",
  ends: "The poison has run its course.",
  othersSee: {
    begins: (bearer) => poisonSays.sickens({ bearer: the(bearer) }),
    ends: (bearer) => poisonSays.recovers({ bearer: the(bearer) }),
  },
});

export const effects: readonly Effect[] = [blessed, boost, poison];
