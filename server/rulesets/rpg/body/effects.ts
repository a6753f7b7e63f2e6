import { defineEffect, type Effect, plus } from "hearthwild";
import { awaitsLogin } from "./awaiting-login.ts";
import { drainPool, leftInPool } from "./pools.ts";
import { accuracy, armor, damage, health } from "./stats.ts";

/** +1 accuracy and armor. */
export const blessed = defineEffect({
  name: "blessed",
  duration: "5m",
  again: "refresh",
  modifiers: () => [plus(accuracy, 1), plus(armor, 1)],
  begins: "A quiet confidence settles on you.",
  ends: "The blessing lifts.",
});

/** +2 damage. */
export const boost = defineEffect({
  name: "boost",
  duration: "30s",
  again: "refresh",
  modifiers: () => [plus(damage, 2)],
  begins: "Your arms hum with borrowed force.",
  ends: "The borrowed force drains away.",
});

/** Hurts every other second, but never kills. */
export const poison = defineEffect({
  name: "poison",
  duration: "12s",
  again: { stack: 3 },
  harmful: true,
  pulse: {
    every: "2s",
    run(bearer, { stacks }) {
      const bite = Math.min(stacks, leftInPool(bearer, health) - 1);
      if (bite === 0 || awaitsLogin(bearer)) return;
      drainPool(bearer, health, bite);
      bearer.tell(`The poison burns you for ${bite}.`, "combat");
    },
  },
  begins: "Poison creeps through your veins.",
  ends: "The poison has run its course.",
});

export const effects: readonly Effect[] = [blessed, boost, poison];
