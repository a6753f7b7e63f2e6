import { defineSentences } from "hearthwild";

export const shopSays = defineSentences("rpg.shop", {
  none: "There is no shop here.",
  shut: "{keeper} has shut up shop.",
  notTrading: "{keeper} is not open for trade.",
  sells: "{keeper} sells:",
  sellsNothing: "{keeper} has nothing to sell.",
  offer: "{ware}, {gold} gold",
  appraisedOffer: "{ware}, {gold} gold {appraisal}",
  noSuchWare: "There is no {noun} for sale.",
  tooFew: "There is not that many of {noun} for sale.",
  notForSale: "That is not for sale.",

  buyWhat: "Buy what?",
  nameIt: 'Name what you want, as in "buy 2 bread".',
  tooMany: "You can buy up to {count} at a time.",
  tooDear: "{ware} costs {gold} gold, and you have {held}.",
  tooDearTogether: "{count} of those cost {gold} gold, and you have {held}.",
  youBuy: "You buy {item} for {gold} gold.",
  buys: "{actor} buys {item}.",

  sellWhat: "Sell what?",
  nothingWanted: "You have nothing to spare that they want here.",
  unwanted: "{keeper} does not want {item}.",
  emptyFirst: "Empty {item} first.",
  cannotAfford: "{keeper} can't afford {item} just now.",
  youSell: "You sell {item} to {keeper} for {gold} gold.",
  customerSells: "{actor} sells {item}.",

  valueWhat: "Value what?",
  costs: "{ware} costs {gold} gold.",
  wouldPay: "{keeper} would pay {gold} gold for {item}.",

  remark: '{keeper} says to you, <speech>"{words}"</speech>',
  refusal: "{plain} {remark}",
  greeting:
    '{keeper} says to you, <speech>"Have a look at my `list`. You can `buy THING`, or `sell THING` to me."</speech>',
  closed: '{keeper} says to you, <speech>"We are closed. Come back later."</speech>',
  noGifts:
    '{keeper} says to you, <speech>"I take no gifts, but I would pay {gold} gold if you {sell}."</speech>',
  sellLink: "sell {item}",
});
