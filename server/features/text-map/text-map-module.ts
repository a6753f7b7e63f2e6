import type { Module } from "../../engine/modules/module.ts";
import { map } from "./map-command.ts";
export const textMap: Module = { commands: [map] };
