import { defineSentences } from "../../engine/words/sentences.ts";

export const openSays = defineSentences("open", {
  what: "Open what?",
  cannot: "You can't open {thing}.",
  already: "{thing} is already open.",
  you: "You open {thing}.",
  others: "{actor} opens {thing}.",
  beyond: "{thing} swings open.",
});

export const closeSays = defineSentences("close", {
  what: "Close what?",
  cannot: "You can't close {thing}.",
  already: "{thing} is already closed.",
  you: "You close {thing}.",
  others: "{actor} closes {thing}.",
  beyond: "{thing} swings shut.",
});

export const lockSays = defineSentences("lock", {
  what: "Lock what?",
  cannot: "You can't lock {thing}.",
  already: "{thing} is already locked.",
  closeFirst: "Close {thing} first.",
  you: "You lock {thing}.",
  others: "{actor} locks {thing}.",
  beyond: "{thing} clicks as it is locked.",
});

export const unlockSays = defineSentences("unlock", {
  what: "Unlock what?",
  cannot: "You can't unlock {thing}.",
  already: "{thing} is already unlocked.",
  you: "You unlock {thing}.",
  others: "{actor} unlocks {thing}.",
  beyond: "{thing} clicks as it is unlocked.",
});

/** These serve for a lid too. */
export const doorSays = defineSentences("door", {
  noneThatWay: "There is no door that way.",
  closed: "{thing} is closed.",
  locked: "{thing} is locked.",
  unseen: "Something bars your way.",
  noKeyhole: "{thing} has no keyhole.",
  wrongKey: "That doesn't fit the lock.",
  noKey: "You don't have the key.",
  opensItself: "{thing} swings open.",
  unlocksItself: "{thing} unlocks with a click.",
});
