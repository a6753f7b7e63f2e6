import { Periodic } from "../chains/periodic.ts";
import type { Module } from "./module.ts";
/** The little that the engine itself needs defined. */
export const kernel: Module = {
  behaviors: [Periodic],
  kinds: { universe: { abstract: true, name: "the universe" }, part: { abstract: true } },
};
