import { defineSentences } from "hearthwild";

/** What `~name` and the other marks in a script's text stand for. */
export const markSays = defineSentences("circle.mark", {
  name: "{who, select, you {you} unseen {someone} other {{name}}}",
  owner: "{who, select, you {your} unseen {someone's} other {{name}'s}}",
  their: "{who, select, you {your} he {his} she {her} they {their} other {its}}",
  they: "{who, select, you {you} he {he} she {she} they {they} other {it}}",
  them: "{who, select, you {you} he {him} she {her} they {them} other {it}}",
  object: "{who, select, unseen {something} other {{name}}}",
});

export const harmSays = defineSentences("circle.harm", {
  spared: "A trap goes off, and does you no harm.",
  youReel: "<bad>You reel, and are barely alive.</bad>",
  reels: "{victim} reels, barely alive.",
});

export const huntSays = defineSentences("circle.hunt", { lost: "The trail has gone cold." });
