import type { Module } from "hearthwild";

/** Not built yet. */
export const stealth: Module = {};
