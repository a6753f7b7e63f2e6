import type { Module } from "hearthwild";
import { rpg } from "../rpg-module.ts";
import { noticeChanges } from "./notice-changes.ts";
import { plainGuesses } from "./plain-guesses.ts";
import { trade } from "./trade-command.ts";
import {
  dealSays,
  inviteSays,
  obstacleSays,
  outcomeSays,
  paneSays,
  stakeSays,
} from "./trade-sentences.ts";
import { Trader } from "./trader.ts";

/** Lets two players swap things and gold, once both have confirmed. A game lists it in its `uses`. */
export const trading: Module = {
  uses: [rpg],
  behaviors: [Trader],
  commands: [trade],
  around: plainGuesses,
  sentences: [inviteSays, obstacleSays, stakeSays, dealSays, paneSays, outcomeSays],
  listen: noticeChanges,
};
