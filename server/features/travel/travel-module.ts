import { ExitVerbs } from "../../engine/commands/exit-verbs.ts";
import { provide } from "../../engine/core/service.ts";
import type { Module } from "../../engine/modules/module.ts";
import { travelCommands } from "./travel-commands.ts";
import { travelSays } from "./travel-sentences.ts";
import { typedExits } from "./typed-exits.ts";
import { Wandering } from "./wandering.ts";
export const travel: Module = {
  behaviors: [Wandering],
  commands: travelCommands,
  provides: [provide(ExitVerbs, typedExits)],
  sentences: [travelSays],
};
