import { SetupError } from "../../engine/core/setup-error.ts";
import type { Module } from "../../engine/modules/module.ts";
import { didYouMean } from "../../engine/text/suggest.ts";
import type { Game } from "./game.ts";

const KEYS = Object.keys({
  name: true,
  title: true,
  welcome: true,
  world: true,
  worldDir: true,
  codeStamp: true,
  createPlayer: true,
  uses: true,
  behaviors: true,
  commands: true,
  helpTopics: true,
  handlers: true,
  triggers: true,
  stats: true,
  effects: true,
  kinds: true,
  traits: true,
  materials: true,
  attributes: true,
  definitionTypes: true,
  provides: true,
  listen: true,
} satisfies Record<keyof Game, true>);

/** A game loads with no check of its types, so the likeliest slips in its definition are caught here. */
export function checkModule(module: Module): void {
  for (const [key, value] of Object.entries(module)) {
    if (!KEYS.includes(key))
      throw new SetupError("GAME_KEY", `A game or module has no "${key}".`, didYouMean(key, KEYS));
    const gap = Array.isArray(value) ? value.indexOf(undefined) : -1;
    if (gap >= 0) {
      throw new SetupError(
        "GAME_ENTRY",
        `Entry ${gap + 1} of \`${key}\` is undefined.`,
        "Check that its file exports it under that name, and that no two files import each other.",
      );
    }
  }
  for (const used of module.uses ?? []) checkModule(used);
}
