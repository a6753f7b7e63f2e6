import type { Module } from "hearthwild";
import { isImported } from "../numbers/zones.ts";
import { Detail } from "./detail.ts";
import { drinkFromVessels, drinkOnUse, followPoisonInFood, sip } from "./drinking.ts";
import { grabToHold, hold } from "./hold.ts";
import { drinkSays, gearSays, lightSays, liquidSays, pourSays } from "./item-sentences.ts";
import { Light, lightWrappers, tendLights } from "./lights.ts";
import { heedObjectFlags } from "./object-flags.ts";
import { fill, pour } from "./pouring.ts";
import { hasDrink, Vessel } from "./vessel.ts";

/** Lights, drinks, what is held, and the flags of objects. */
export const circleItems: Module = {
  givesWay: true,
  behaviors: [Light, Vessel, Detail],
  commandsFrom: (world) => (isImported(world) ? [hold, sip, pour, fill] : []),
  around: { drink: drinkFromVessels, get: grabToHold, ...lightWrappers },
  fits: { drink: (thing, soFar) => soFar || hasDrink(thing) },
  sentences: [gearSays, lightSays, drinkSays, pourSays, liquidSays],
  listen(on) {
    heedObjectFlags(on);
    tendLights(on);
    followPoisonInFood(on);
    drinkOnUse(on);
  },
};
