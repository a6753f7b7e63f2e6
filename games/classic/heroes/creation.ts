import {
  capitalized,
  type Dialog,
  listOf,
  type PlayerFactory,
  type Random,
  setAttribute,
  signed,
  styled,
  text,
} from "hearthwild";
import { addGold } from "hearthwild/rpg";
import type { AttributeName } from "./attributes.ts";
import { CLASS_NAMES, CLASSES, type ClassName } from "./classes.ts";
import { Hero, showInFlags } from "./hero.ts";
import { RACE_NAMES, RACES, type RaceName } from "./races.ts";

const STARTING_GOLD = 15;

type Scores = readonly (readonly [AttributeName, number])[];

export const createHero: PlayerFactory = async (dialog, { random }) => {
  const race = await pick(dialog, "race", RACE_NAMES, describeRace);
  const heroClass = await pick(dialog, "class", CLASS_NAMES, (name) => CLASSES[name].blurb);
  const scores = await rollUntilKept(dialog, () => rollScores(random, heroClass));
  return (player) => {
    player.require(Hero).update({ race, class: heroClass });
    for (const [attribute, score] of scores) setAttribute(player, attribute, score);
    showInFlags(player);
    addGold(player, STARTING_GOLD);
  };
};

async function pick<Name extends string>(
  dialog: Dialog,
  field: string,
  choices: readonly Name[],
  describe: (name: Name) => string,
): Promise<Name> {
  for (const name of choices)
    dialog.say(text`${styled("strong", capitalized(name))}: ${describe(name)}`);
  return (await dialog.ask({ field, label: `Choose your ${field}:`, choices })) as Name;
}

function describeRace(name: RaceName): string {
  const { blurb, bonuses } = RACES[name];
  return `${blurb} ${listOf(bonuses.map(([stat, amount]) => `${signed(amount)} ${stat.name}`))}.`;
}

async function rollUntilKept(dialog: Dialog, roll: () => Scores): Promise<Scores> {
  for (;;) {
    const scores = await dialog.turn(roll);
    dialog.say(`You roll ${listOf(scores.map(([name, score]) => `${name} ${score}`))}.`);
    const question = { field: "roll", label: "Keep these?", choices: ["keep", "reroll"] };
    if ((await dialog.ask(question)) === "keep") return scores;
  }
}

/** The best rolls go where the class needs them, which spares a newcomer six questions. */
function rollScores(random: Random, heroClass: ClassName): Scores {
  const { priorities } = CLASSES[heroClass];
  const rolls = priorities.map(() => bestThreeOfFour(random)).sort((a, b) => b - a);
  return priorities.map((name, rank) => [name, rolls[rank] ?? 10]);
}

function bestThreeOfFour(random: Random): number {
  const dice = Array.from({ length: 4 }, () => random.integer(1, 6));
  return dice.reduce((sum, die) => sum + die) - Math.min(...dice);
}
