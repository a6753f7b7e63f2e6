import {
  canSee,
  capitalized,
  findOne,
  hasProperty,
  nearby,
  Player,
  refuse,
  type Thing,
  text,
  the,
} from "hearthwild";
import { mayCast } from "hearthwild/circle";
import {
  Combatant,
  drainPool,
  engage,
  findFoe,
  isFighting,
  leftInPool,
  ROUND_TICKS,
  startCooldown,
  targetOf,
  ticksUntilReady,
} from "hearthwild/rpg";
import { levelOf } from "../heroes/hero.ts";
import type { Ability } from "./ability.ts";
import { abilitiesOf } from "./by-class.ts";
import { costFor } from "./practice.ts";

/** One ability to a round, on top of the user's ordinary blow. */
export function useAbility(user: Thing, ability: Ability, typedTarget: string): void {
  const { name, rounds = 1, cost } = ability;
  const [amount, pool] = [costFor(user, ability), cost[1]];
  const level = levelOf(user);
  if (!abilitiesOf(user).includes(ability))
    refuse(`Your class can't use ${name}. Type "abilities" to see what it can.`);
  if (level < ability.level) refuse(`You learn ${name} at level ${ability.level}.`);
  const target = aimOf(user, ability, typedTarget);
  const wait = Math.max(ticksUntilReady(user, "ability"), ticksUntilReady(user, name));
  if (wait > 0) refuse(`You can ${name} in ${Math.ceil((wait * user.world.tickMs) / 1000)}s.`);
  if (leftInPool(user, pool) < amount)
    refuse(`That takes ${amount} ${pool.name}, and you have ${leftInPool(user, pool)}.`);
  if (ability.inCircle && !mayCast(user, ability.inCircle, target)) return;

  const isAmbush = !isFighting(target) && !isFighting(user) && !hasProperty(target, "watchful");
  const refusal = ability.aim === "foe" ? engage(user, target) : undefined;
  if (refusal !== undefined) refuse(refusal);
  // Being attacked may have set off a trigger that parted them.
  if (target.parent !== user.parent) return;
  drainPool(user, pool, amount);
  startCooldown(user, "ability", ROUND_TICKS);
  startCooldown(user, name, rounds * ROUND_TICKS);
  ability.use({ user, target, level, isAmbush });
}

function aimOf(user: Thing, { name, aim }: Ability, typed: string): Thing {
  if (aim === "self") return user;
  if (typed === "") {
    const target = aim === "ally" ? user : targetOf(user);
    return target && canSee(user, target) ? target : refuse(`${capitalized(name)} what?`);
  }
  const named = typed.replace(/^(on|at)\s+/i, "");
  return aim === "ally" ? findAlly(user, named) : findFoe(user, named);
}

/** It prefers players, so that a friend named Goose is mended and not the goose. */
function findAlly(user: Thing, typed: string): Thing {
  const present = nearby(user);
  const ally = findOne(typed, {
    ...present,
    candidates: [...present.candidates, user],
    canActOn: (thing) => thing.has(Combatant),
    prefer: [(thing) => thing.has(Player)],
    isFinal: !isFighting(user),
  });
  ally.require(Combatant, text`That would do nothing for ${the(ally)}.`);
  return ally;
}
