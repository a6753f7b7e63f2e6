import { defineSentences } from "hearthwild";

export const craftSays = defineSentences("crafting.craft", {
  what: "Craft what? `recipes` lists what you know how to make.",
  unknown: "You don't know how to make that. `recipes` lists what you do know.",
  which: "Which do you mean: {choices}?",
  oneAtATime: "You can craft only one thing at a time.",
  fighting: "You can't make anything in the middle of a fight.",
  untimely: "This is not the time or the place to make {product}.",
  lacking: "For {product} you still need {lacking}.",
  lackingUnless: "For {product} you still need {lacking}, unless you {use}.",
  giveUp: "use up {things}",
  noUse: "{thing} is of no use in making {product}.",
  nameInFull: "That would use up {thing}. If you mean to, name it in full.",
  emptyFirst: "You would have to empty {thing} first.",
  you: "You make {product} from {ingredients}.",
  others: "{actor} makes {product}.",
});

export const recipeSays = defineSentences("crafting.recipes", {
  none: "You don't know how to make anything yet.",
  ready: "You can make {products}.",
  notReady: "You still need:",
  lacks: "  For {product}: {lacking}",
  untimely: "  For {product}: another time or place",
  more: "  And {count} more. Type recipes and a word to look for one.",
  takes: "To make {product} takes {ingredients}.",
  takesWithTools: "To make {product} takes {ingredients}, and the use of {tools}.",
  readyFrom: "You can {craft} now, from {ingredients}.",
  craft: "make it",
});
