import {
  applyEffect,
  type Effect,
  type EffectOptions,
  refuse,
  type Stat,
  type Thing,
  text,
  the,
  thirdPerson,
  wouldAddEffect,
} from "hearthwild";
import { isFighting, landBlow, narrate, Resolver } from "hearthwild/rpg";

export interface Use {
  readonly user: Thing;
  readonly target: Thing;
  readonly level: number;
  /** The target was in no fight until now, and is not `watchful`. */
  readonly isAmbush: boolean;
}

/** A feat or a spell. Each becomes a command of its own name. */
export interface Ability {
  readonly name: string;
  readonly help: string;
  readonly level: number;
  readonly cost: readonly [amount: number, pool: Stat];
  /** Until it can be used again. By default, one. */
  readonly rounds?: number;
  /** An `ally` is the user, unless another is named. */
  readonly aim: "foe" | "ally" | "self";
  /** The nearest of Circle's spells, which an imported world's `cast` triggers take it for. */
  readonly inCircle?: string;
  /** To cost nothing when it would do nothing, it calls `refuse`. */
  readonly use: (use: Use) => void;
}

export interface Attack {
  readonly verb: string;
  /** What it leaves on a target that it hits. */
  readonly effect?: Effect;
}

/** An extra blow with the user's weapon, which may miss. */
export function feat({ user, target }: Use, attack: Attack & { readonly factor?: number }): void {
  const blow = user.world.use(Resolver)(user, target);
  landBlow(
    user,
    target,
    attack.verb,
    blow && { ...blow, damage: blow.damage * (attack.factor ?? 1) },
  );
  if (blow) afflict(target, attack);
}

/** Harm that never misses. */
export function blast({ user, target }: Use, attack: Attack & { readonly damage: number }): void {
  landBlow(user, target, attack.verb, { damage: Math.max(1, attack.damage) });
  afflict(target, attack);
}

/** Spares a target that the blow has put out of the fight. */
function afflict(target: Thing, { effect }: Attack): void {
  if (effect && target.exists && isFighting(target)) applyEffect(target, effect);
}

/** A deed that only lays an effect on its target, and so is refused if that is at its best. */
export function bestow(use: Use, verb: string, effect: Effect, casting?: EffectOptions): void {
  const { user, target } = use;
  if (!wouldAddEffect(target, effect, casting))
    refuse(
      text`To ${verb} ${user === target ? "yourself" : the(target)} again would add nothing yet.`,
    );
  perform(use, verb);
  applyEffect(target, effect, casting);
}

/** Tells of a deed that does no harm: "You bless Bob", "Ada blesses you". */
export function perform({ user, target }: Use, verb: string): void {
  const does = thirdPerson(verb);
  const isOnSelf = user === target;
  narrate(user, target, {
    doer: text`You ${verb} ${isOnSelf ? "yourself" : the(target)}.`,
    target: text`${user} ${does} you.`,
    others: text`${user} ${does} ${isOnSelf ? "themself" : the(target)}.`,
  });
}
