import { existsSync, realpathSync } from "node:fs";
import { basename, dirname, join, relative, resolve, sep } from "node:path";
import { exportWorld } from "../../content/export-world.ts";
import { readSources, type Source } from "../../content/read-sources.ts";
import { checkSources } from "../../content/read-world.ts";
import type { Definitions } from "../../engine/compiler/definitions.ts";
import { SetupError } from "../../engine/core/setup-error.ts";
import type { Rules } from "../../engine/modules/rules.ts";
import { definitionTypes } from "../../features/blueprint/definition-types.ts";
import type { ChosenGame } from "../games/choose-game.ts";

// An export cannot update world files in place, so it goes only where it spoils none.

export interface WorldExport {
  readonly sources: readonly Source[];
  /** Typed in the wrong folder, the command finds no stored world there, or an untouched one. */
  readonly hasBuilding: boolean;
}

/** Beside the files that it came from, an export would define everything twice. */
export function refuseWorldFolder(dir: string, { game, worldDir }: ChosenGame): void {
  const isUnderOtherFiles = holds(worldDir, dir) && !holds(dir, worldDir);
  if (holds(game.worldDir, dir) || isUnderOtherFiles)
    throw refusal(`${dir} is among the game's world files, which an export cannot update in place`);
}

/** Whether a path is that folder, or lies in it. */
export function holds(folder: string, path: string): boolean {
  return join(realPlace(path), sep).startsWith(join(realPlace(folder), sep));
}

/**
 * Checks what `--force` would do to a folder that is not empty.
 * @returns the names of the YAML files that would be left as they are.
 */
export async function refuseToSpoil(
  dir: string,
  made: WorldExport,
  rules: Rules,
  maxFileBytes: number,
): Promise<string[]> {
  const written = new Map(made.sources.map(({ file, text }) => [join(dir, file), text]));
  const present = await readSources(dir, maxFileBytes, []).catch(noneIfEmpty);
  const known = new Set(present.map(({ file }) => file));
  const obstacle = [...written.keys()].find((file) => existsSync(file) && !known.has(file));
  if (obstacle) throw refusal(`${obstacle} is in the way, and is no earlier export`);

  const kept: Source[] = [];
  for (const source of present) {
    if (written.get(source.file) === source.text) continue;
    const { definitions } = checkSources(rules, dir, [source]);
    if (definitions.size === 0) continue;
    if (!written.has(source.file)) kept.push(source);
    else if (!isAsExported(source, definitions, rules))
      throw refusal(`${source.file} was written by hand, and would lose its comments and layout`);
    else if (!made.hasBuilding)
      throw refusal(
        `${source.file} may hold builders' changes, and this export has none`,
        "Give the same --game, --data and --database-url as the server has, or export to a new folder.",
      );
  }

  const whole = [...kept, ...[...written].map(([file, text]) => ({ file, text }))];
  const { errors, lines } = checkSources(rules, dir, whole);
  if (errors > 0) throw refusal(`${lines.join("\n")}\n${dir} would have those errors`);
  return [...known].filter((file) => !written.has(file)).map((file) => relative(dir, file));
}

function isAsExported({ text }: Source, definitions: Definitions, rules: Rules): boolean {
  try {
    return exportWorld(definitionTypes(rules), definitions)[0]?.text === text;
  } catch {
    // Only a hand makes definitions that cannot be written again.
    return false;
  }
}

function noneIfEmpty(error: unknown): Source[] {
  if (error instanceof SetupError && error.code === "WORLD_EMPTY") return [];
  throw error;
}

/** Through any links, also for a folder that is not made yet. */
function realPlace(path: string): string {
  const whole = resolve(path);
  if (existsSync(whole) || dirname(whole) === whole) return realpathSync(whole);
  return join(realPlace(dirname(whole)), basename(whole));
}

function refusal(problem: string, cure = "Export to a new folder elsewhere."): SetupError {
  return new SetupError("EXPORT_WOULD_SPOIL", `${problem}, so nothing was written.`, cure);
}
