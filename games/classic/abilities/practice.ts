import { flagValue, setFlag, type Thing } from "hearthwild";
import type { Lesson } from "hearthwild/circle";
import { Hero, learnTalent, levelOf, talentsToLearn } from "../heroes/hero.ts";
import { TALENT_NAMES, TALENTS } from "../heroes/talents.ts";
import type { Ability } from "./ability.ts";
import { abilitiesOf } from "./by-class.ts";

/** What an ability costs someone. Each session of practice takes off a point, down to half. */
export function costFor(user: Thing, ability: Ability): number {
  const [amount] = ability.cost;
  return Math.max(leastCostOf(ability), amount - (Number(flagValue(user, flagOf(ability))) || 0));
}

/** What the guilds of an imported world can teach a character now. */
export function lessonsFor(player: Thing): Lesson[] {
  const abilities = abilitiesOf(player).filter(
    (ability) =>
      ability.level <= levelOf(player) && costFor(player, ability) > leastCostOf(ability),
  );
  const { talents } = player.require(Hero).state;
  const due = TALENT_NAMES.filter((name) => talentsToLearn(player) > 0 && !talents.includes(name));
  return [
    ...abilities.map((ability): Lesson => {
      const [[amount, pool], cost] = [ability.cost, costFor(player, ability) - 1];
      const teach = (): void => setFlag(player, `${flagOf(ability)}=${amount - cost}`);
      return { name: ability.name, gain: `it will cost ${cost} ${pool.name}`, teach };
    }),
    ...due.map((name) => ({
      name,
      gain: TALENTS[name].blurb,
      isFree: true,
      teach: () => learnTalent(player, name),
    })),
  ];
}

function flagOf({ name }: Ability): string {
  return `classic/practice-${name}`;
}

function leastCostOf({ cost: [amount] }: Ability): number {
  return Math.ceil(amount / 2);
}
