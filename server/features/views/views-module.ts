import type { Module } from "../../engine/modules/module.ts";
import { keepViewsLive } from "./live-views.ts";
import { look } from "./look.ts";
import { pageSays } from "./page-sentences.ts";
import { lookSays, roomSays } from "./view-sentences.ts";

export const views: Module = {
  commands: [look],
  sentences: [roomSays, lookSays, pageSays],
  listen: keepViewsLive,
};
