import type { Thing } from "../../engine/core/thing.ts";
import type { Module } from "../../engine/modules/module.ts";
import { Effects } from "../../engine/stats/effect.ts";
import { Connected } from "../players/connecting.ts";
import { Affected, EffectsChanged, effectsOn } from "./affected.ts";
import { Bonus } from "./bonus.ts";
import { effectsCommand, effectsSays } from "./effects-command.ts";
import { explain, explainSays } from "./explain.ts";
import { effectLabel, statAndEffectTexts } from "./labels.ts";

/** The mechanism only: each stat and each effect comes from a game. */
export const effects: Module = {
  behaviors: [Affected, Bonus],
  commands: [explain, effectsCommand],
  textsOf: statAndEffectTexts,
  sentences: [explainSays, effectsSays],
  listen(on) {
    on(Connected, ({ player }) => {
      if (player.world.use(Effects).size > 0) sendEffects(player);
    });
    on(EffectsChanged, ({ thing }) => {
      if (thing.session) thing.world.beforeTurnEnds(thing, sendEffects);
    });
  },
};

function sendEffects(player: Thing): void {
  const shown = effectsOn(player).map(({ effect, stacks, secondsLeft }) => ({
    name: effectLabel(player.world, effect),
    secondsLeft,
    stacks,
    harmful: effect.harmful,
  }));
  player.send({ type: "effects", effects: shown });
}
