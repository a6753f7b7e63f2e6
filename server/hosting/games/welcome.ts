import type { World } from "../../engine/core/world.ts";
import type { Module } from "../../engine/modules/module.ts";
import { Rewordings } from "../../engine/text/own-texts.ts";
import type { Game } from "./game.ts";

const KEY = "game.welcome";

/** The welcome has a key even if it is empty, so that one translation fits games that differ in it. */
export function keyOfWelcome({ welcome = "" }: Game): Module {
  return { textsOf: () => [[KEY, welcome]] };
}

export function welcomeOf(game: Game, world: World): string | undefined {
  return world.use(Rewordings).get(KEY)?.plain ?? game.welcome;
}
