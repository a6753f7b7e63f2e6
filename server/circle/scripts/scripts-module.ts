import type { Module } from "hearthwild";
import { DgScripts } from "./core/definition.ts";
import { Scripted } from "./core/scripted.ts";
import { Waiting } from "./interpreter/running.ts";

export const dgScripts: Module = {
  definitionTypes: [DgScripts],
  behaviors: [Scripted, Waiting],
};
