import { defineSentences } from "hearthwild";

export const attemptSays = defineSentences("stealth.attempt", {
  wait: "Give it {time} before you try again.",
  fighting: "Not in the middle of a fight.",
  unseen: "You can't see well enough.",
});

export const hideSays = defineSentences("stealth.hide", {
  onlyYourself: "You can hide only yourself.",
  already: "You are already hidden.",
  you: "You slip out of sight.",
  fail: "You look for somewhere to hide, but some of you still shows.",
  fails: "{actor} tries to hide, and can still be seen.",
  reminder: "<muted>You are hidden.</muted>",
  notHidden: "You are not hidden.",
  youEmerge: "You come out of hiding.",
  emerges: "{actor} comes out of hiding.",
  whichWay: "Sneak which way?",
  noWay: "You can't go that way.",
  sneak: "You move without a sound.",
  stumble: "You make more noise than you meant to.",
});

export const searchSays = defineSentences("stealth.search", {
  you: "You search with care.",
  byTouch: "You can't see, so you feel along the walls.",
  others: "{actor} searches about.",
  nothing: "You find nothing this time.",
  thing: "You find {thing}!",
  exit: "You find a hidden way that leads {way}!",
  hider: "You find {hider}, hiding!",
  foundYou: "{actor} has found you!",
});

export const scanSays = defineSentences("stealth.scan", {
  line: "{way}: {sight}.",
  shut: "{door} is in the way",
  dark: "too dark to tell",
  nobody: "You see nobody nearby.",
});

export const pickSays = defineSentences("stealth.pick", {
  what: "Pick what?",
  noLock: "You see no lock there.",
  notLocked: "{thing} is not locked.",
  proof: "The lock of {thing} can't be picked.",
  noTool: "You have nothing that would pick it.",
  tooHard: "The lock of {thing} is beyond your skill.",
  you: "You pick the lock of {thing}.",
  others: "{actor} picks the lock of {thing}.",
  fail: "You work at the lock of {thing}, but it holds.",
  fails: "{actor} fiddles with the lock of {thing}.",
});
