import {
  applyEffect,
  type Effect,
  type Stat,
  type Thing,
  text,
  the,
  thirdPerson,
} from "hearthwild";
import { landBlow, narrate, Resolver } from "hearthwild/rpg";

export interface Use {
  readonly user: Thing;
  readonly target: Thing;
  readonly level: number;
  /** The target was in no fight until now. */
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
  if (blow && attack.effect) applyEffect(target, attack.effect);
  landBlow(
    user,
    target,
    attack.verb,
    blow && { ...blow, damage: blow.damage * (attack.factor ?? 1) },
  );
}

/** Harm that never misses. */
export function blast({ user, target }: Use, attack: Attack & { readonly damage: number }): void {
  if (attack.effect) applyEffect(target, attack.effect);
  landBlow(user, target, attack.verb, { damage: Math.max(1, attack.damage) });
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
