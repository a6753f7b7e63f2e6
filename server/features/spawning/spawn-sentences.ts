import { defineSentences } from "../../engine/words/sentences.ts";

export const spawnSays = defineSentences("spawn", {
  appears: "{thing} appears.",
  promised: "{thing} that you had is in {holder}, waiting for someone else. Get it back first.",
  goesBack: "{thing} goes back to its owner.",
  hadEnough:
    "You have had as many of those as one player may. Use some up, or try again in an hour.",
});
