import { defineSentences } from "../../engine/words/sentences.ts";

export const shelfSays = defineSentences("shelf", {
  placeGone: "The place where you stood is no more.",
  handedBack: "Staff have handed back what you had left in a place that is gone: {things}.",
});
