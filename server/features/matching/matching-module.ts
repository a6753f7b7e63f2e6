import { FindOffer } from "../../engine/commands/offers.ts";
import { provide } from "../../engine/core/service.ts";
import type { Module } from "../../engine/modules/module.ts";
import { findOffer } from "./find-offer.ts";
import { matchSays } from "./matching-sentences.ts";

export const matching: Module = {
  sentences: [matchSays],
  provides: [provide(FindOffer, findOffer)],
};
