import type { Module } from "../../engine/modules/module.ts";
import { travelCommands } from "./travel-commands.ts";
import { travelSays } from "./travel-sentences.ts";
import { Wandering } from "./wandering.ts";
export const travel: Module = {
  behaviors: [Wandering],
  commands: travelCommands,
  sentences: [travelSays],
};
