import { defineSentences } from "../../engine/words/sentences.ts";

export const partSays = defineSentences("parts", {
  noUse: "Nothing happens.",
  noContainer: "{part} is no container.",
  full: "{part} is full.",
  tooHeavy: "{part} can't take the weight.",
  tooDeep: "Containers nest {most} deep at most.",
  closed: "{part} is closed.",
  locked: "{part} is locked.",
  empty: "There is nothing in it.",
  notInside: "There is no {noun} in {part}.",
  notPortable: "You can't take {item}.",
  youPut: "You put {item} in {part}.",
  otherPuts: "{actor} puts {item} in {part}.",
  youTake: "You take {item} from {part}.",
  otherTakes: "{actor} takes {item} from {part}.",
  cannot: "You can't {verb, select, open {open} close {close} lock {lock} other {unlock}} {part}.",
  already:
    "{part} is already {verb, select, open {open} close {closed} lock {locked} other {unlocked}}.",
  closeFirst: "Close {part} first.",
  youWork: "You {verb, select, open {open} close {close} lock {lock} other {unlock}} {part}.",
  otherWorks:
    "{actor} {verb, select, open {opens} close {closes} lock {locks} other {unlocks}} {part}.",
});
