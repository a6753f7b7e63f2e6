import type { Module } from "../../engine/modules/module.ts";
import { AreaReset, noteVacancies } from "./area-reset.ts";
export const liveUpdate: Module = { behaviors: [AreaReset], listen: noteVacancies };
