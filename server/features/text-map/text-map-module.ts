import type { Module } from "../../engine/modules/module.ts";
import { mapSays } from "./drawing.ts";
import { map } from "./map-command.ts";
export const textMap: Module = { commands: [map], sentences: [mapSays] };
