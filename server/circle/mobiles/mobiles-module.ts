import { type Listen, type Module, the } from "hearthwild";
import { Casting } from "../facts/circle-events.ts";
import { hasBit } from "../facts/facts.ts";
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
    wardOffSpells(on);
    holdBackSleepers(on);
    getUpWhenNeeded(on);
    showPostures(on);
    speedRecovery(on);
  },
};

function wardOffSpells(on: Listen): void {
  on(Casting, ({ target, cancel }) => {
    if (target && hasBit(target, "NOKILL")) cancel(mobileSays.noSpells({ mobile: the(target) }));
  });
}
