import { defineSentences } from "../../engine/words/sentences.ts";

export const matchSays = defineSentences("match", {
  oneAtATime: "One at a time, please.",
  tooFew: "You can find only {count} of those.",
  badCount: "Use a whole number from 1 to 999999999.",
  notCarried: "You have no {noun}.",
  notHere: "You see no {noun} here.",
  suchThing: "such thing",
  numbered: "{noun} number {ordinal}",
  misspelt: '{missing} Did you mean "{meant}"?',
  youLackPart: "You have no {part}.",
  lacksPart: "{whole} has no {part}.",
  partUnseen: "You see no {part} on {whole}.",
  yourPart: "your {part}",
  partOf: "{whole}'s {part}",
});
