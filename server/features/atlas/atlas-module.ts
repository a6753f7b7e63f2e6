import type { Module } from "../../engine/modules/module.ts";
import { keepAtlas } from "./atlas.ts";
export const atlas: Module = { listen: keepAtlas };
