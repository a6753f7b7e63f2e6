import type { Module } from "hearthwild";
import { rpg } from "./rpg-module.ts";
import { noticeChanges } from "./trading/notice-changes.ts";
import { plainGuesses } from "./trading/plain-guesses.ts";
import { trade } from "./trading/trade-command.ts";
import {
  dealSays,
  inviteSays,
  obstacleSays,
  outcomeSays,
  paneSays,
  stakeSays,
} from "./trading/trade-sentences.ts";
import { Trader } from "./trading/trader.ts";

/** Lets two players swap things and gold, once both have confirmed. A game lists it in its `uses`. */
export const trading: Module = {
  uses: [rpg],
  behaviors: [Trader],
  commands: [trade],
  around: plainGuesses,
  sentences: [inviteSays, obstacleSays, stakeSays, dealSays, paneSays, outcomeSays],
  listen: noticeChanges,
};
