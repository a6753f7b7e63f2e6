import type { Module } from "../../engine/modules/module.ts";
import { keepViewsLive } from "./live-views.ts";
import { look } from "./look.ts";
export const views: Module = { commands: [look], listen: keepViewsLive };
