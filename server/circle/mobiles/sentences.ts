import { defineSentences } from "hearthwild";

export const mobileSays = defineSentences("circle.mobile", {
  picksUp: "{mobile} picks up {item}.",
  helps: "{mobile} takes sides with {friend}!",
  remembers: '{mobile} cries, <speech>"You again! I have not forgotten what you did!"</speech>',
  leans:
    "{leaning, select, good {You feel that you now stand with the good.} evil {You feel that you now stand with the evil.} other {You feel that you now stand with neither good nor evil.}}",
});

export const postureSays = defineSentences("circle.posture", {
  you: "{posture, select, sleeping {You lie down and go to sleep.} resting {You sit down to rest.} sitting {You sit down.} other {You get to your feet.}}",
  others:
    "{actor} {posture, select, sleeping {lies down and goes to sleep} resting {sits down to rest} sitting {sits down} other {stands up}}.",
  already:
    "You are {posture, select, sleeping {asleep} resting {resting} sitting {sitting} other {on your feet}} already.",
  note: "{posture, select, sleeping {sleeping} resting {resting} sitting {sitting} other {standing}}",
  is: "{thing} is {posture, select, sleeping {asleep} resting {resting} other {sitting down}}.",
  asleep: "You are asleep. First `wake`.",
  youWake: "You wake, and sit up.",
  wakes: "{actor} wakes, and sits up.",
  youAreAwake: "You are awake already.",
  youCannotWake: "Sleep will not let go of you.",
  youRouse: "You wake {sleeper}.",
  rousesYou: "{actor} wakes you.",
  rouses: "{actor} wakes {sleeper}.",
  isAwake: "{sleeper} is not asleep.",
  cannotRouse: "{sleeper} can't be woken.",
  startled: "You scramble to your feet.",
  scrambles: "{actor} scrambles up.",
  source: "{posture, select, sleeping {sleep} resting {rest} other {sitting down}}",
});
