import { defineSentences } from "hearthwild";

export const goldSays = defineSentences("rpg.gold", {
  name: "{amount, plural, one {a gold coin} other {a heap of # gold coins}}",
  description: "Each coin has a hearth on one face and an oak on the other.",
  keywords: "gold coin coins money heap",
  youHave: "You have {gold} gold.",
  none: "You have no gold.",
  tooLittle: "You have only {gold} gold.",
  noPurse: "There is no purse to put the gold in.",
  noRoom: "There is no room for that much gold.",
  howMuch: 'For money, say how much, as in "5 gold".',
  noCoins: 'You have no coins. For money, say how much, as in "5 gold".',
  notThatMuch: "There is not that much.",
  acrossDrafts: "Gold cannot pass into or out of a draft area.",
  mustLie: "That gold was here before this became a draft, so it stays until the area opens.",
  youReceive: "You receive <good>{gold} gold</good>.",
  youPay: "You pay {gold} gold.",
  costs: "That costs {gold} gold.",
});
