import { defineSentences } from "../../engine/words/sentences.ts";

export const spawnSays = defineSentences("spawn", {
  appears: "{thing} appears.",
  goesBack: "{thing} goes back to its owner.",
  hadEnough:
    "You have had as many of those as one player may. Use some up, or try again in an hour.",
});
