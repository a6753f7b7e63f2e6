import type { Thing } from "../core/thing.ts";
import type { Module } from "../module.ts";
import { Connected } from "../players/presence.ts";
import { Affected, EffectsChanged, effectsOn } from "./affected.ts";
import { Bonus } from "./bonus.ts";
import { statCommands } from "./stat-commands.ts";

/** The mechanism only: each stat and each effect comes from a game. */
export const stats: Module = {
  behaviors: [Affected, Bonus],
  commands: statCommands,
  listen(on) {
    on(Connected, ({ player }) => {
      if (player.world.rules.effects.size > 0) sendEffects(player);
    });
    on(EffectsChanged, ({ thing }) => {
      if (thing.session) thing.world.beforeTurnEnds(thing, sendEffects);
    });
  },
};

function sendEffects(player: Thing): void {
  const effects = effectsOn(player).map(({ effect: { name, harmful }, stacks, secondsLeft }) => ({
    name,
    secondsLeft,
    stacks,
    harmful,
  }));
  player.send({ type: "effects", effects });
}
