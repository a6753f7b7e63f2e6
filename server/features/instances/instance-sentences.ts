import { defineSentences } from "../../engine/words/sentences.ts";

export const instanceSays = defineSentences("instance", {
  discarded: "The place where you stood is no more.",
  cannotLeave: "{creature} belongs here, and cannot leave.",
});
