import { defineCommand } from "../../engine/commands/command.ts";
import { canSee } from "../../engine/core/perception.ts";
import { nameFor } from "../../engine/core/readers.ts";
import { refuse } from "../../engine/core/refusal.ts";
import type { Thing } from "../../engine/core/thing.ts";
import type { World } from "../../engine/core/world.ts";
import { effectNamed } from "../../engine/stats/effect.ts";
import { ModifierSources } from "../../engine/stats/modifier.ts";
import { type Stat, Stats, statNamed } from "../../engine/stats/stat.ts";
import { explainStat, type StatExplanation, withoutNoise } from "../../engine/stats/stat-value.ts";
import { fieldText } from "../../engine/text/own-texts.ts";
import { nearest } from "../../engine/text/suggest.ts";
import { capitalized, signed } from "../../engine/words/english.ts";
import { defineSentences } from "../../engine/words/sentences.ts";
import { link, series } from "../../engine/words/spans.ts";
import { effectLabel, statLabel } from "./labels.ts";

const MOST_SUGGESTED = 12;

export const explainSays = defineSentences("explain", {
  noStats: "This game has no stats.",
  choices: "You can explain {stats}.",
  unknown: "There is no such stat. Use {stats}.",
  misspelt: 'There is no such stat. Did you mean "{meant}"?',
  heading: "<strong>{stat} {value}.</strong> {summary}",
  base: "Base: {base}",
  step: "{source}: {change} <muted>({total})</muted>",
  atLeast: "It cannot go below {value}.",
  atMost: "It cannot go above {value}.",
});

export const explain = defineCommand({
  name: "explain",
  usage: "explain STAT",
  topic: "you",
  quiet: true,
  help: "Shows how one of your stats comes about: its base, and each thing that changes it.",
  run({ world, actor, args }) {
    const stats = [...world.use(Stats).values()];
    if (stats.length === 0) refuse(explainSays.noStats());
    if (args !== "") return showWorking(actor, findStat(world, stats, args.toLowerCase()));
    const links = stats.map((stat) => link(`explain ${stat.name}`, statLabel(world, stat)));
    actor.tell(explainSays.choices({ stats: series(links, "or") }));
  },
});

/** A stat's own name comes first, since links send that. */
function findStat(world: World, stats: readonly Stat[], typed: string): Stat {
  const labels = stats.map((stat) => statLabel(world, stat));
  const found =
    statNamed(world, typed) ??
    stats[labels.findIndex((label) => label.toLowerCase() === typed)] ??
    stats[labels.findIndex((label) => label.toLowerCase().startsWith(typed))] ??
    stats.find(({ name }) => name.startsWith(typed));
  if (found) return found;
  const meant = nearest(typed, labels);
  if (meant) refuse(explainSays.misspelt({ meant }));
  const some = labels.length > MOST_SUGGESTED ? [...labels.slice(0, MOST_SUGGESTED), "…"] : labels;
  return refuse(explainSays.unknown({ stats: series(some, "or") }));
}

function showWorking(actor: Thing, stat: Stat): void {
  const { world } = actor;
  const { base, steps, value } = asKnownTo(actor, explainStat(actor, stat));
  const summary = fieldText(world, "stat", stat.name, "summary", stat.summary);
  actor.tell(explainSays.heading({ stat: capitalized(statLabel(world, stat)), value, summary }));
  actor.tell(explainSays.base({ base }));
  let before = base;
  for (const { source, value: total } of steps) {
    actor.tell(
      explainSays.step({
        source: capitalized(source),
        change: signed(withoutNoise(total - before)),
        total,
      }),
    );
    before = total;
  }
  if (before !== value) actor.tell(explainSays[before < value ? "atLeast" : "atMost"]({ value }));
}

/** What comes of a Thing that they cannot see counts as part of the base, so the sum still adds up. */
function asKnownTo(actor: Thing, { base, steps, value }: StatExplanation): StatExplanation {
  const asked = actor.world.use(ModifierSources)(actor);
  const known: { source: string; value: number }[] = [];
  let unseen = 0;
  for (const [index, step] of [...steps.entries()].reverse()) {
    // A listener may have given its Thing's name in place of the Thing.
    const thing = step.thing ?? asked.find(({ name }) => name === step.source);
    if (thing && !canSee(actor, thing)) unseen += step.value - (steps[index - 1]?.value ?? base);
    else {
      const source = thing ? nameFor(actor, thing) : labelOfSource(actor.world, step.source);
      known.unshift({ source, value: withoutNoise(step.value + unseen) });
    }
  }
  return { base: withoutNoise(base + unseen), steps: known, value };
}

function labelOfSource(world: World, source: string): string {
  const [effect, stat] = [effectNamed(world, source), statNamed(world, source)];
  if (effect) return effectLabel(world, effect);
  return stat ? statLabel(world, stat) : source;
}
