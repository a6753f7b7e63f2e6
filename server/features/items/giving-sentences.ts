import { defineSentences } from "../../engine/words/sentences.ts";

export const giveSays = defineSentences("give", {
  what: "Give what to whom?",
  whom: "Give it to whom?",
  yourself: "You can't give things to yourself.",
  you: "You give {item} to {receiver}.",
  toYou: "{giver} gives you {item}.",
  others: "{giver} gives {item} to {receiver}.",
  youNowHave: "You now have {item}.",
  atYourFeet: "{item} lands at your feet.",
});

export const offerSays = defineSentences("offer", {
  you: "You offer {item} to {receiver}.",
  toYou: "{giver} offers you {item}. You can {accept} or {refuse}.",
  accept: "accept",
  refuse: "refuse",
  notTaken: "{receiver} does not take it.",
  youRefuse: "You refuse {item}.",
  refused: "{receiver} refuses {item}.",
  youLapse: "You no longer offer {things} to {receiver}.",
  lapses: "{giver} no longer offers you {things}.",
  none: "Nobody is offering you anything.",
  notOffered: "You have been offered no {noun}.",
});

export const autoacceptSays = defineSentences("autoaccept", {
  on: "Autoaccept is on.",
  off: "Autoaccept is off.",
  onOrOff: 'Type "autoaccept on" or "autoaccept off".',
});
