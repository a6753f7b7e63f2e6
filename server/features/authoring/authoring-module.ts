import type { Module } from "../../engine/modules/module.ts";
import { AreaReset, noteVacancies } from "./area-reset.ts";
export const authoring: Module = { behaviors: [AreaReset], listen: noteVacancies };
