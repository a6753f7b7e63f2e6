import type { Module } from "hearthwild";
import { shiftAlignments } from "./alignment.ts";
import { Beat, startBeats } from "./beat.ts";
import { pocketGifts } from "./coins.ts";
import { Keeper, keeperSays } from "./keeper.ts";
import { Grudges, rememberAttackers } from "./memory.ts";
import { aroundPostures } from "./posture-commands.ts";
import { getUpWhenNeeded, holdBackSleepers, showPostures, speedRecovery } from "./posture-rules.ts";
import { mobileSays, postureSays } from "./sentences.ts";

/** What Circle's mobiles do by their flags alone, with postures, alignment and the terms of shops. */
export const mobiles: Module = {
  givesWay: true,
  behaviors: [Beat, Grudges, Keeper],
  around: aroundPostures,
  sentences: [mobileSays, postureSays, keeperSays],
  listen(on) {
    startBeats(on);
    rememberAttackers(on);
    shiftAlignments(on);
    pocketGifts(on);
    holdBackSleepers(on);
    getUpWhenNeeded(on);
    showPostures(on);
    speedRecovery(on);
  },
};
