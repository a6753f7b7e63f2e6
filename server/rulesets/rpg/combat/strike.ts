import {
  canSee,
  defineSentences,
  languageOf,
  type Message,
  statOf,
  type TextPiece,
  type Thing,
  the,
  type World,
} from "hearthwild";
import { DEFAULT_VERB, isProtected } from "../body/combatant.ts";
import { ROUND_TICKS } from "../body/fighting.ts";
import { leftInPool } from "../body/pools.ts";
import { health } from "../body/stats.ts";
import { armsOf } from "../items/weapons-and-armor.ts";
import { narrate } from "../narration/narrate.ts";
import { Striking } from "./combat-events.ts";
import { startCooldown, ticksUntilReady } from "./cooldowns.ts";
import { hurt } from "./hurt.ts";
import { type Blow, Resolver } from "./resolver.ts";

export const blowSays = defineSentences("rpg.blow", {
  youMiss: "You miss {target}.",
  missesYou: "{attacker} misses you.",
  misses: "{attacker} misses {target}.",
  youHit: "You {verb} {target} for <good>{damage}</good>.",
  youHitCritically: "You {verb} {target} for <good>{damage}</good>, a critical hit!",
  hitsYou: "{attacker} {verb} you for <bad>{damage}</bad>.",
  hitsYouCritically: "{attacker} {verb} you for <bad>{damage}</bad>, a critical hit!",
  hits: "{attacker} {verb} {target}.",
  youGlance: "Your blow does nothing to {target}.",
  glancesOffYou: "The blow of {attacker} does nothing to you.",
  glances: "The blow of {attacker} does nothing to {target}.",
  withHealth: "{blow} <muted>({left}/{max})</muted>",
  defaultVerb: "hit",
  defaultVerbThirdPerson: "hits",
});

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
  const names = { attacker: the(attacker), target: the(target) };
  if (!blow) {
    narrate(attacker, target, {
      doer: blowSays.youMiss(names),
      target: blowSays.missesYou(names),
      others: blowSays.misses(names),
    });
    return;
  }
  if (isProtected(target)) {
    narrate(attacker, target, {
      doer: blowSays.youGlance(names),
      target: blowSays.glancesOffYou(names),
      others: blowSays.glances(names),
    });
    return;
  }
  const { isCritical } = blow;
  const damage = damageOf(attacker, target, blow);
  const [youDo, does] = formsOf(attacker.world, verb);
  const left = Math.max(0, leftInPool(target, health) - damage);
  const gauged = (told: Message): Message =>
    blowSays.withHealth({ blow: told, left, max: statOf(target, health) });
  const dealt = blowSays[isCritical ? "youHitCritically" : "youHit"];
  const taken = blowSays[isCritical ? "hitsYouCritically" : "hitsYou"];
  const toAttacker = dealt({ ...names, verb: youDo, damage });
  narrate(attacker, target, {
    doer: canSee(attacker, target) ? gauged(toAttacker) : toAttacker,
    target: gauged(taken({ ...names, verb: does, damage })),
    others: blowSays.hits({ ...names, verb: does }),
  });
  hurt(target, damage, attacker);
}

/** What a blow comes to once listeners have had their say. One that hurt at all still does. */
function damageOf(attacker: Thing, target: Thing, { damage }: Blow): number {
  let share = 1;
  const scale = (factor: number): void => {
    share *= factor;
  };
  target.publish(Striking, { attacker, target, damage, scale });
  return share === 1 ? damage : Math.max(Math.min(1, damage), Math.floor(damage * share));
}

/** Any verb but the default is the world's own text, and so is in the game's language already. */
function formsOf(world: World, verb: string): [youDo: TextPiece, does: TextPiece] {
  return verb === DEFAULT_VERB
    ? [blowSays.defaultVerb(), blowSays.defaultVerbThirdPerson()]
    : [verb, languageOf(world).thirdPerson(verb)];
}
