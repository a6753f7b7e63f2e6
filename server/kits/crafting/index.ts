import type { Module } from "hearthwild";
import { triggers } from "./common/events.ts";
import { needSays } from "./common/need-words.ts";
import { craft } from "./craft/craft-command.ts";
import { craftSays, recipeSays } from "./craft/craft-sentences.ts";
import { Recipes } from "./craft/recipe.ts";
import { recipes } from "./craft/recipes-command.ts";
import { forage, forageSays } from "./forage/forage-command.ts";
import { checkGrounds, Foraging } from "./forage/ground.ts";
import { Picked } from "./forage/picked.ts";

export { Crafted, Foraged } from "./common/events.ts";

/** `craft`, `recipes` and `forage`, with the world-file sections `recipes` and `foraging`. */
export const crafting: Module = {
  givesWay: true,
  commands: [craft, recipes, forage],
  definitionTypes: [Recipes, Foraging],
  check: checkGrounds,
  behaviors: [Picked],
  triggers,
  sentences: [craftSays, recipeSays, needSays, forageSays],
};
