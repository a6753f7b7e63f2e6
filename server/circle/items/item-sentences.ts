import { defineSentences } from "hearthwild";

export const gearSays = defineSentences("circle.gear", {
  holdWhat: "Hold what?",
  cannotHold: "You can't hold {item}.",
  youHold: "You hold {item}.",
  holds: "{actor} holds {item}.",
  rejects: "{item} stings you. It is not meant for your sort.",
  cursed: "A curse binds {item} to you.",
  cursedInside: "{item} is in there, and a curse binds it to you.",
  stuck: "A curse holds {item} in place.",
  glows: "It glows softly.",
  hums: "It hums faintly.",
});

export const lightSays = defineSentences("circle.light", {
  youLight: "You raise {item}, and it shines.",
  lights: "{actor} raises {item}, and it shines.",
  flickers: "{item} flickers. It will not last much longer.",
  dies: "{item} goes out.",
  othersDies: "{actor}'s light goes out.",
  spent: "It has burnt out.",
  left: "It has about {time} of light left in it.",
  hint: "You could {hold} {item}.",
  holdVerb: "hold",
});

export const drinkSays = defineSentences("circle.drink", {
  empty: "{vessel} is empty.",
  pickUp: "Pick {vessel} up first.",
  youDrink: "You drink some {liquid} from {vessel}.",
  drinks: "{actor} drinks from {vessel}.",
  youSip: "You try a little of the {liquid} in {vessel}.",
  sips: "{actor} takes a sip from {vessel}.",
  youScoop: "You drink from the water around you.",
  scoops: "{actor} drinks from the water.",
  lastDrop: "That was the last of it.",
  poisoned: "There was something wrong with that.",
  tasteWhat: "Taste what?",
  cannotTaste: "You can't taste {item}.",
  youNibble: "You nibble at {item}.",
  nibbles: "{actor} nibbles at {item}.",
  isEmpty: "It is empty.",
  level:
    "It is {level, select, full {full} high {more than half full} half {half full} other {less than half full}} of {liquid}.",
});

export const pourSays = defineSentences("circle.pour", {
  what: "Pour what?",
  fillWhat: "Fill what?",
  where: "Pour it out, or into what?",
  noSource: "There is nothing here to fill {vessel} from.",
  noVessel: "{thing} holds no drink.",
  endless: "There is no emptying {vessel}.",
  itself: "You can't pour {vessel} into itself.",
  mixes: "There is already {liquid} in {vessel}.",
  full: "{vessel} can take no more.",
  youFill: "You fill {to} with {liquid} from {from}.",
  fills: "{actor} fills {to} from {from}.",
  youEmpty: "You tip out all that is in {vessel}.",
  empties: "{actor} tips out all that is in {vessel}.",
});

/** In the order of Circle's numbers. */
export const liquidSays = defineSentences("circle.liquid", {
  water: "water",
  beer: "beer",
  wine: "wine",
  ale: "ale",
  darkAle: "dark ale",
  whisky: "whisky",
  lemonade: "lemonade",
  firebreather: "firebreather",
  speciality: "local speciality",
  slime: "slime mold juice",
  milk: "milk",
  tea: "tea",
  coffee: "coffee",
  blood: "blood",
  saltWater: "salt water",
  clearWater: "clear water",
});
