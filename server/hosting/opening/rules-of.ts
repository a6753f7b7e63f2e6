import { provide } from "../../engine/core/service.ts";
import type { Module } from "../../engine/modules/module.ts";
import { gatherRulesForPlay, type RulesForPlay } from "../../engine/modules/rules-for-play.ts";
import { GamesOwnNames } from "../../features/characters/name-rules.ts";
import { builtIn } from "../../staff/built-in.ts";
import { hostCommands } from "../commands/host-commands.ts";
import type { Game } from "../games/game.ts";
import { keyOfWelcome } from "../games/welcome.ts";
import { sandbox } from "../sandbox/sandbox-module.ts";

/** A game's rules with the engine's and the host's, and with what only a running server `provides`. */
export function rulesOf(game: Game, ...services: readonly Module[]): RulesForPlay {
  const named: Module = { provides: [provide(GamesOwnNames, [game.name, game.title])] };
  return gatherRulesForPlay([
    builtIn,
    sandbox,
    hostCommands,
    keyOfWelcome(game),
    named,
    ...services,
    game,
  ]);
}
