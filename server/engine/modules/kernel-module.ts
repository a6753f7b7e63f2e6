import { lineSays } from "../chains/lines.ts";
import { Periodic } from "../chains/periodic.ts";
import { verbSays } from "../commands/registry.ts";
import { coreSays } from "../core/core-sentences.ts";
import { unseenSays } from "../core/names.ts";
import { timeSays } from "../schema/lengths-of-time.ts";
import { listSays } from "../text/lists.ts";
import type { Module } from "./module.ts";
/** The little that the engine itself needs defined. */
export const kernel: Module = {
  behaviors: [Periodic],
  sentences: [lineSays, coreSays, unseenSays, verbSays, listSays, timeSays],
  kinds: { universe: { abstract: true, name: "the universe" }, part: { abstract: true } },
};
