import type { Module } from "hearthwild";
import { isImported } from "../numbers/zones.ts";
import { areas } from "./areas.ts";
import { track, where } from "./finding.ts";
import { donate, sacrifice } from "./offerings.ts";
import { lootAllCorpses, openHiddenDoors } from "./old-forms.ts";
import { oldWords } from "./old-words.ts";
import { areaSays, findSays, offeringSays, oldWordSays, woundSays } from "./sentences.ts";
import { diagnose, wimpy } from "./wounds.ts";

const commands = [areas, where, track, sacrifice, donate, diagnose, wimpy, ...oldWords];

/** The commands that a Circle player expects, and that belong to no other part. */
export const everyday: Module = {
  givesWay: true,
  commandsFrom: (world) => (isImported(world) ? commands : []),
  around: { get: lootAllCorpses, open: openHiddenDoors },
  sentences: [areaSays, findSays, offeringSays, woundSays, oldWordSays],
};
