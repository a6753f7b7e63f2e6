import { type Command, defineCommand } from "../../engine/commands/command.ts";
import { refuse } from "../../engine/core/refusal.ts";
import type { Thing } from "../../engine/core/thing.ts";
import type { Stat } from "../../engine/stats/stat.ts";
import { Stats, statNamed } from "../../engine/stats/stat.ts";
import { baseOf, explainStat } from "../../engine/stats/stat-value.ts";
import { capitalized, joined, listOf, signed } from "../../engine/text/english.ts";
import { didYouMean } from "../../engine/text/suggest.ts";
import { link, styled, text } from "../../engine/text/text.ts";
import { type ActiveEffect, effectsOn } from "./affected.ts";

const explain = defineCommand({
  name: "explain",
  usage: "explain STAT",
  topic: "you",
  help: "Shows how one of your stats comes about: its base, and each thing that changes it.",
  run({ world, actor, args }) {
    const stats = [...world.use(Stats).values()];
    const names = stats.map(({ name }) => name);
    const typed = args.toLowerCase();
    if (stats.length === 0) refuse("This game has no stats.");
    const links = names.map((name) => link(`explain ${name}`, name));
    if (typed === "") return actor.tell(text`You can explain ${joined(links, "or")}.`);
    const stat = statNamed(world, typed) ?? stats.find(({ name }) => name.startsWith(typed));
    showWorking(actor, stat ?? refuse(`There is no such stat. ${didYouMean(typed, names)}`));
  },
});

const effects = defineCommand({
  name: "effects",
  aliases: ["affects"],
  topic: "you",
  help: "Lists the effects that are on you, and how long each will last.",
  run({ actor }) {
    const active = effectsOn(actor);
    if (active.length === 0) actor.tell("Nothing is affecting you.");
    for (const each of active) showEffect(actor, each);
  },
});

export const statCommands: readonly Command[] = [explain, effects];

function showWorking(actor: Thing, stat: Stat): void {
  const { base, steps, value } = explainStat(actor, stat);
  actor.tell(text`${styled("strong", `${capitalized(stat.name)} ${value}.`)} ${stat.summary}`);
  actor.tell(`Base: ${base}`);
  let before = base;
  for (const step of steps) {
    const total = styled("muted", `(${step.value})`);
    actor.tell(text`${capitalized(step.source)}: ${signed(step.value - before)} ${total}`);
    before = step.value;
  }
  if (before !== value) actor.tell(`It cannot go ${before < value ? "below" : "above"} ${value}.`);
}

function showEffect(actor: Thing, active: ActiveEffect): void {
  const { effect, stacks, secondsLeft } = active;
  const name = `${capitalized(effect.name)}${stacks > 1 ? ` ×${stacks}` : ""}`;
  const changes = (effect.modifiers?.(active) ?? []).map(({ stat, apply }) => {
    const base = baseOf(actor, stat);
    return `${signed(apply(base) - base)} ${stat.name}`;
  });
  const minutes = Math.floor(secondsLeft / 60);
  const time = `${minutes > 0 ? `${minutes}m ` : ""}${secondsLeft % 60}s`;
  actor.tell(
    text`${styled(effect.harmful ? "bad" : "good", name)}, ${time} left${changes.length > 0 ? `: ${listOf(changes)}` : ""}.`,
  );
}
