import {
  capitalized,
  defineCommand,
  link,
  listOf,
  nameFor,
  type Span,
  type Stat,
  signed,
  statLabel,
  statOf,
  styled,
  text,
  type World,
} from "hearthwild";
import { accuracy, armor, armsOf, damage, goldOf, leftInPool, Pools } from "hearthwild/rpg";
import { attributes } from "../heroes/attributes.ts";
import { Hero, levelOf } from "../heroes/hero.ts";
import { experienceFor, MAX_LEVEL } from "./levels.ts";

export const score = defineCommand({
  name: "score",
  aliases: ["sc", "stats"],
  topic: "you",
  quiet: true,
  help: "Sums up your character. To see where a number comes from, `explain STAT`.",
  run({ world, actor }) {
    const { race, class: heroClass, experience, talents } = actor.require(Hero).state;
    const level = levelOf(actor);
    const of = (stat: Stat): number => statOf(actor, stat);
    const next = level < MAX_LEVEL ? ` of ${experienceFor(level + 1)} for level ${level + 1}` : "";

    actor.tell([styled("title", `${nameFor(actor, actor)}, level ${level} ${race} ${heroClass}`)]);
    actor.tell(
      row(
        world,
        world.use(Pools).map((pool) => [pool, `${leftInPool(actor, pool)}/${of(pool)}`]),
      ),
    );
    actor.tell(
      row(
        world,
        Object.values(attributes).map((stat) => [stat, of(stat)]),
      ),
    );
    actor.tell(
      row(world, [
        [armor, of(armor)],
        [accuracy, signed(of(accuracy))],
        [damage, `${armsOf(actor).damage} ${signed(of(damage))}`],
      ]),
    );
    actor.tell(`Experience ${experience}${next}, gold ${goldOf(actor)}`);
    if (talents.length > 0) actor.tell(`You are ${listOf(talents)}.`);
  },
});

/** A click on a stat's name explains it. */
function row(world: World, cells: readonly (readonly [Stat, string | number])[]): Span[] {
  return cells.flatMap(([stat, value], index) => {
    const name = statLabel(world, stat);
    const label = link(`explain ${stat.name}`, index === 0 ? capitalized(name) : name);
    return text`${index === 0 ? "" : ", "}${label} ${value}`;
  });
}
