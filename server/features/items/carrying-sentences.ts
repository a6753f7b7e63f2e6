import { defineSentences } from "../../engine/words/sentences.ts";

export const getSays = defineSentences("get", {
  what: "Get what?",
  nothingHere: "There is nothing here to take.",
  already: "You already have {item}.",
  cannot: "You can't take {item}.",
  you: "You take {item}.",
  others: "{actor} takes {item}.",
  youFrom: "You take {item} from {container}.",
  othersFrom: "{actor} takes {item} from {container}.",
});

export const dropSays = defineSentences("drop", {
  what: "Drop what?",
  nothing: "You have nothing to drop.",
  you: "You drop {item}.",
  others: "{actor} drops {item}.",
});

export const putSays = defineSentences("put", {
  what: "Put what in what?",
  where: "Put it in what?",
  you: "You put {item} in {container}.",
  others: "{actor} puts {item} in {container}.",
});

export const useSays = defineSentences("use", {
  what: "Use what?",
  nothing: "Nothing happens.",
});

export const carrySays = defineSentences("carry", {
  nothing: "You are carrying nothing.",
  list: "You are carrying {things}.",
  tooMany: "Nobody can carry more than {most} things, counting those in bags.",
  tooManyAtOnce: "You stop there, since one command handles {most} things at most.",
});

export const containerSays = defineSentences("container", {
  notOne: "{thing} is no container.",
  tooHeavy: "{container} can't take the weight.",
  full: "{container} is full.",
  tooDeep: "Containers nest {most} deep at most.",
});
