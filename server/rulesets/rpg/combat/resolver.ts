import { defineService, statOf, type Thing } from "hearthwild";
import { accuracy, armor, damage } from "../body/stats.ts";
import { roll } from "../dice/dice.ts";
import { armsOf } from "../items/weapons-and-armor.ts";

/** A blow that has landed. */
export interface Blow {
  readonly damage: number;
  readonly isCritical?: boolean;
}

/** Decides one blow. @returns nothing for a miss. */
export type Resolve = (attacker: Thing, target: Thing) => Blow | undefined;

/** Decides each blow, by default with a d20. A game has its own way with `provide(Resolver, …)`. */
export const Resolver = defineService((): Resolve => d20);

/** A 1 always misses. A 20 always hits, and rolls the dice twice. */
function d20(attacker: Thing, target: Thing): Blow | undefined {
  const { random } = attacker.world;
  const die = random.integer(1, 20);
  const isCritical = die === 20;
  if (!isCritical && (die === 1 || die + statOf(attacker, accuracy) < statOf(target, armor)))
    return undefined;
  const dice = armsOf(attacker).damage;
  const rolled = roll(random, dice) + (isCritical ? roll(random, dice) : 0);
  return { damage: Math.max(1, rolled + statOf(attacker, damage)), isCritical };
}
