import { provide } from "../../engine/core/service.ts";
import { PassedOn } from "../../engine/kinds/create.ts";
import type { Module } from "../../engine/modules/module.ts";
import { marksOf, membershipOf } from "./family.ts";
import { keepTallies } from "./keep-tallies.ts";
import { spawnSays } from "./spawn-sentences.ts";
import { Spawned, Spawner } from "./spawner.ts";
export const spawning: Module = {
  behaviors: [Spawner, Spawned],
  sentences: [spawnSays],
  provides: [provide(PassedOn, (parent) => marksOf(membershipOf(parent)))],
  listen: keepTallies,
};
