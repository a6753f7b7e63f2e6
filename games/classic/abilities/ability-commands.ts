import {
  type Command,
  defineCommand,
  firstWord,
  link,
  needsArgs,
  refuse,
  styled,
  text,
} from "hearthwild";
import { levelOf } from "../heroes/hero.ts";
import type { Ability } from "./ability.ts";
import { ABILITIES, abilitiesOf } from "./by-class.ts";
import { costFor } from "./practice.ts";
import { useAbility } from "./use-ability.ts";

const abilities = defineCommand({
  name: "abilities",
  aliases: ["spells", "skills"],
  topic: "fighting",
  quiet: true,
  help: "Lists what your class can do. You can use one ability a round, on top of your ordinary blow.",
  run({ actor }) {
    for (const ability of abilitiesOf(actor)) {
      const { name, level, help } = ability;
      actor.tell(
        level <= levelOf(actor)
          ? text`${link(name)} (${costOf(ability, costFor(actor, ability))}): ${help}`
          : [styled("muted", `${name} (at level ${level}): ${help}`)],
      );
    }
  },
});

const cast = defineCommand({
  name: "cast",
  usage: ["cast ABILITY TARGET", "cast ABILITY"],
  topic: "fighting",
  help: "Uses one of your `abilities`. Its name alone does the same.",
  guards: [needsArgs('Cast what? Type "abilities" for a list.')],
  run({ actor, args }) {
    const [typed, target] = firstWord(args.replace(/^['"](\w+)['"]/, "$1"));
    const ability =
      abilitiesOf(actor).find(({ name }) => name.startsWith(typed)) ??
      refuse('You know no such thing. Type "abilities" for a list.');
    useAbility(actor, ability, target);
  },
});

const ownCommands = Object.entries(ABILITIES).flatMap(([heroClass, list]) =>
  list.map((ability) =>
    defineCommand({
      name: ability.name,
      usage: `${ability.name}${{ foe: " FOE", ally: " FRIEND", self: "" }[ability.aim]}`,
      topic: heroClass,
      // Other classes' abilities must not crowd the short forms of everyday commands.
      exact: true,
      help: `${ability.help} A ${heroClass} has it from level ${ability.level}, for ${costOf(ability)}.`,
      run: ({ actor, args }) => useAbility(actor, ability, args),
    }),
  ),
);

export const abilityCommands: readonly Command[] = [abilities, cast, ...ownCommands];

function costOf({ cost: [usual, pool] }: Ability, amount = usual): string {
  return `${amount} ${pool.name}`;
}
