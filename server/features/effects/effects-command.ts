import { defineCommand } from "../../engine/commands/command.ts";
import type { Thing } from "../../engine/core/thing.ts";
import { baseOf } from "../../engine/stats/stat-value.ts";
import { capitalized, signed } from "../../engine/words/english.ts";
import { defineSentences } from "../../engine/words/sentences.ts";
import { series, styled } from "../../engine/words/spans.ts";
import { type ActiveEffect, effectsOn } from "./affected.ts";
import { effectLabel, statLabel } from "./labels.ts";

export const effectsSays = defineSentences("effects", {
  none: "Nothing is affecting you.",
  entry: "{effect}, {time} left.",
  entryWithChanges: "{effect}, {time} left: {changes}.",
  stacked: "{effect} ×{stacks}",
  change: "{amount} {stat}",
  seconds: "{seconds}s",
  minutes: "{minutes}m {seconds}s",
});

export const effectsCommand = defineCommand({
  name: "effects",
  aliases: ["affects"],
  topic: "you",
  quiet: true,
  help: "Lists the effects that are on you, and how long each will last.",
  run({ actor }) {
    const active = effectsOn(actor);
    if (active.length === 0) actor.tell(effectsSays.none());
    for (const each of active) showEffect(actor, each);
  },
});

function showEffect(actor: Thing, active: ActiveEffect): void {
  const { world } = actor;
  const { effect, stacks, secondsLeft } = active;
  const label = capitalized(effectLabel(world, effect));
  const name = stacks > 1 ? effectsSays.stacked({ effect: label, stacks }) : label;
  const changes = (effect.modifiers?.(active) ?? []).map(({ stat, apply }) => {
    const base = baseOf(actor, stat);
    return effectsSays.change({ amount: signed(apply(base) - base), stat: statLabel(world, stat) });
  });
  const [minutes, seconds] = [Math.floor(secondsLeft / 60), secondsLeft % 60];
  const entry = {
    effect: styled(effect.harmful ? "bad" : "good", name),
    time:
      minutes > 0 ? effectsSays.minutes({ minutes, seconds }) : effectsSays.seconds({ seconds }),
  };
  actor.tell(
    changes.length > 0
      ? effectsSays.entryWithChanges({ ...entry, changes: series(changes) })
      : effectsSays.entry(entry),
  );
}
