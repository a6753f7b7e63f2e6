import { defineSentences } from "../../engine/words/sentences.ts";

/** For where the world's files give no names. A room or a region keeps the name that it was found with. */
export const frontierSays = defineSentences("frontier", {
  place: "Far",
  region: "The {place} Wilds",
});
