import type { Module } from "hearthwild";
import { groups } from "hearthwild/kits";
import { Remembering } from "./memory.ts";
import { endHunts, Hunting } from "./pursuit.ts";
import { harmSays, huntSays, markSays } from "./sentences.ts";

/** What the commands of scripts need in the game. */
export const scriptCommands: Module = {
  uses: [groups],
  behaviors: [Hunting, Remembering],
  sentences: [markSays, harmSays, huntSays],
  listen: endHunts,
};
