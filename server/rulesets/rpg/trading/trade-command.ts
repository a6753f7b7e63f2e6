import { defineCommand, firstWord, languageOf, smallWords } from "hearthwild";
import { IDLE_MINUTES } from "./limits.ts";
import { add, agree, cancel, look, perform, propose, remove, type Step, show } from "./steps.ts";

const STEPS: readonly (readonly [words: readonly string[], step: Step])[] = [
  [["add", "offer", "put", "give"], add],
  [["remove", "withdraw", "take"], remove],
  [["confirm", "accept", "agree", "yes"], agree],
  [["cancel", "decline", "refuse", "stop", "no"], cancel],
  [["look", "show", "examine", "inspect"], look],
];

export const trade = defineCommand({
  name: "trade",
  usage: [
    "trade add THINGS",
    "trade add N gold",
    "trade remove THINGS",
    "trade look THING",
    "trade confirm NUMBER",
    "trade cancel",
    "trade",
    "trade PLAYER",
  ],
  topic: "trading",
  givesWay: true,
  help: `Swaps things and gold with a player, so that neither has to go first. Invite them with \`trade PLAYER\`. Each of you adds what you give, and \`trade\` shows both sides. Once both have confirmed, all changes hands at once. Any change clears the confirmations, and gives the deal a new number. A trade is off if either of you leaves or fights, or after ${IDLE_MINUTES} idle minutes.`,
  run(context) {
    const [word, rest] = firstWord(context.args);
    const language = languageOf(context.world);
    const step = STEPS.find(([words]) => smallWords(language, ...words).includes(word))?.[1];
    if (step) perform(context, step, rest);
    else perform(context, word === "" ? show : propose, context.args);
  },
});
