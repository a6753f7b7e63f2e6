import type { Module } from "../engine/modules/module.ts";
import { gatherRules } from "../engine/modules/rules.ts";
import { counted } from "../engine/text/english.ts";
import type { SizeLimits } from "../features/blueprint/headcount.ts";
import { builtIn } from "../staff/built-in.ts";
import { readWorld } from "./read-world.ts";

export interface CheckReport {
  readonly ok: boolean;
  readonly lines: readonly string[];
  readonly summary: string;
}

export async function checkWorld(options: {
  game: Module;
  worldDir: string;
  maxFileBytes: number;
  limits?: SizeLimits;
}): Promise<CheckReport> {
  const { definitions, errors, lines } = await readWorld(
    gatherRules([builtIn, options.game]),
    options.worldDir,
    options.maxFileBytes,
    options.limits,
  );
  const ofType = (type: string): string =>
    counted([...definitions.keys()].filter((key) => key.startsWith(`${type}:`)).length, type);
  const found = `${counted(errors, "error")} and ${counted(lines.length - errors, "warning")}`;
  return {
    ok: errors === 0,
    lines,
    summary: `Checked ${ofType("area")}, ${ofType("room")} and ${ofType("kind")}: ${found}.`,
  };
}
