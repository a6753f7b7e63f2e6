import type { Module } from "../engine/modules/module.ts";
import { features } from "../features/features.ts";
import { building } from "./building/building-module.ts";
import { moderation } from "./moderation/moderation-module.ts";

/** What every game is built on. */
export const builtIn: Module = { uses: [features, moderation, building] };
