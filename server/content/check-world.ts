import type { Module } from "../engine/modules/module.ts";
import { gatherRules } from "../engine/modules/rules.ts";
import { counted } from "../engine/words/english.ts";
import { builtIn } from "../staff/built-in.ts";
import type { OnProgress, WorldFileLimits } from "./file-check.ts";
import { checkAll, checkOfParsed } from "./file-check.ts";
import { ParsedWorld } from "./parsed-world.ts";
import { WorldFolder } from "./world-folder.ts";

export interface CheckReport {
  readonly ok: boolean;
  readonly lines: readonly string[];
  readonly summary: string;
}

export async function checkWorld(
  game: Module,
  worldDir: string,
  limits: WorldFileLimits,
  onProgress?: OnProgress,
): Promise<CheckReport> {
  const rules = gatherRules([builtIn, game]);
  const parsed = new ParsedWorld(rules, await new WorldFolder(worldDir, limits).scan());
  const check = checkOfParsed(rules, limits, parsed);
  const { errors, lines } = await checkAll(parsed, check, { onProgress });
  const ofType = (type: string): string => counted(check.blueprint.outlines.count(type), type);
  const found = `${counted(errors, "error")} and ${counted(lines.length - errors, "warning")}`;
  return {
    ok: errors === 0,
    lines,
    summary: `Checked ${ofType("area")}, ${ofType("room")} and ${ofType("kind")}: ${found}.`,
  };
}
