import {
  act,
  baseOf,
  link,
  prose,
  setAttribute,
  statOf,
  styled,
  type Thing,
  text,
} from "hearthwild";
import { Combatant, leftInPool, Pools, restorePools } from "hearthwild/rpg";
import { abilitiesOf } from "../abilities/by-class.ts";
import { attributes } from "../heroes/attributes.ts";
import { CLASSES } from "../heroes/classes.ts";
import { Hero, levelOf, showInFlags, talentsToLearn } from "../heroes/hero.ts";

export const MAX_LEVEL = 10;
const LEVELS_THAT_RAISE_AN_ATTRIBUTE = [4, 8];

/** The experience, in all, that reaches a level. */
export function experienceFor(level: number): number {
  return 50 * level * (level - 1);
}

export function gainExperience(player: Thing, points: number): void {
  const hero = player.require(Hero);
  hero.update({ experience: hero.state.experience + points });
  player.tell(text`You gain ${styled("good", `${points} experience`)}.`);
  while (levelOf(player) < MAX_LEVEL && hero.state.experience >= experienceFor(levelOf(player) + 1))
    levelUp(player);
}

function levelUp(player: Thing): void {
  const level = levelOf(player) + 1;
  player.require(Combatant).update({ level });
  showInFlags(player);
  act(
    player,
    [styled("title", `You have reached level ${level}!`)],
    text`${player} has reached level ${level}!`,
  );
  if (LEVELS_THAT_RAISE_AN_ATTRIBUTE.includes(level)) {
    const [name] = CLASSES[player.require(Hero).state.class].priorities;
    setAttribute(player, name, baseOf(player, attributes[name]) + 1);
    player.tell(`Your ${name} has grown.`);
  }
  for (const { name, help } of abilitiesOf(player).filter((ability) => ability.level === level))
    player.tell(text`You can now use ${link(`help ${name}`, name)}: ${help}`);
  if (talentsToLearn(player) > 0) player.tell(prose("You may learn one of the `talents`."));
  if (player.world.use(Pools).some((pool) => leftInPool(player, pool) < statOf(player, pool)))
    player.tell("You feel as good as new.");
  restorePools(player);
}
