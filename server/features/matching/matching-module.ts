import { FindOffer } from "../../engine/commands/offers.ts";
import { AroundLine } from "../../engine/commands/run-command.ts";
import { provide } from "../../engine/core/service.ts";
import type { Module } from "../../engine/modules/module.ts";
import { findOffer } from "./find-offer.ts";
import { readInContext } from "./line-context.ts";
import { matchSays } from "./matching-sentences.ts";
import { namingHelp } from "./naming-help.ts";

export const matching: Module = {
  sentences: [matchSays],
  helpTopics: [namingHelp],
  provides: [provide(FindOffer, findOffer), provide(AroundLine, readInContext)],
};
