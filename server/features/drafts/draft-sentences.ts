import { defineSentences } from "../../engine/words/sentences.ts";

export const draftSays = defineSentences("draft", {
  notOpen: "That place is still being built, and is not open yet.",
  closed: "This area has been closed for building.",
  cannotLeave: "{thing} cannot leave this draft area. Drop it first.",
  staysBehind: "{thing} stays behind, in its draft area.",
  goesBack: "{thing} goes back to {owner}, who brought it.",
  undone: "Nothing in a draft area counts, so you are as you were when you came in.",
});
