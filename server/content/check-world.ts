import type { Module } from "../engine/modules/module.ts";
import { gatherRules } from "../engine/modules/rules.ts";
import { counted } from "../engine/text/english.ts";
import { builtIn } from "../staff/built-in.ts";
import { readWorld, type WorldFileLimits } from "./read-world.ts";

export interface CheckReport {
  readonly ok: boolean;
  readonly lines: readonly string[];
  readonly summary: string;
}

export async function checkWorld(
  game: Module,
  worldDir: string,
  limits: WorldFileLimits,
): Promise<CheckReport> {
  const rules = gatherRules([builtIn, game]);
  const { definitions, errors, lines } = await readWorld(rules, worldDir, limits);
  const ofType = (type: string): string =>
    counted([...definitions.keys()].filter((key) => key.startsWith(`${type}:`)).length, type);
  const found = `${counted(errors, "error")} and ${counted(lines.length - errors, "warning")}`;
  return {
    ok: errors === 0,
    lines,
    summary: `Checked ${ofType("area")}, ${ofType("room")} and ${ofType("kind")}: ${found}.`,
  };
}
