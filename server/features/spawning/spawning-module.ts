import type { Module } from "../../engine/modules/module.ts";
import { keepTallies } from "./keep-tallies.ts";
import { Spawned, Spawner } from "./spawner.ts";
export const spawning: Module = { behaviors: [Spawner, Spawned], listen: keepTallies };
