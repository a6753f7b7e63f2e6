import { existsSync } from "node:fs";
import { join, relative } from "node:path";
import equal from "fast-deep-equal";
import { exportWorld } from "../../content/export-world.ts";
import { readSources, type Source } from "../../content/read-sources.ts";
import { checkSources } from "../../content/read-world.ts";
import type { Definitions } from "../../engine/compiler/definitions.ts";
import { SetupError } from "../../engine/core/setup-error.ts";
import { counted } from "../../engine/text/english.ts";
import { definitionTypes } from "../../features/blueprint/definition-types.ts";
import { tellOperator } from "../output/print.ts";
import type { ExportJob, ExportOutcome } from "./export-job.ts";
import { namesIn, saveExport, wouldSpoil } from "./export-target.ts";

/** A YAML file that the folder has already. */
export interface PresentFile extends Source {
  readonly definitions: Definitions;
}

export async function presentFiles({ dir, rules, limits }: ExportJob): Promise<PresentFile[]> {
  const sources = await readSources(dir, limits.worldFileBytes, []).catch(noneIfMissing);
  return sources.map((source) => ({
    ...source,
    definitions: checkSources(rules, dir, [source]).definitions,
  }));
}

/** Whether it has an area of this world, and is not just as an export would have left it. */
export function isHandWritten(job: ExportJob, { file, text, definitions }: PresentFile): boolean {
  const { dir, rules, stored } = job;
  if (![...definitions.keys()].some((key) => stored.files.has(key) || stored.authored.has(key)))
    return false;
  try {
    const [exported] = exportWorld(definitionTypes(rules), definitions);
    // Areas whose keys differ only in case get numbered files.
    const name = file.replace(/~\d+(?=\.yaml$)/, "");
    return exported?.text !== text || join(dir, exported.file) !== name;
  } catch {
    // Only a hand makes definitions that cannot be written again.
    return true;
  }
}

/** Writes a file for each area, in place of an earlier export's. */
export async function exportAfresh(
  job: ExportJob,
  present: readonly PresentFile[],
): Promise<ExportOutcome> {
  const { dir, rules, limits, stored } = job;
  const sources = exportWorld(definitionTypes(rules), stored.authored).map(({ file, text }) => ({
    file: join(dir, file),
    text,
  }));
  const written = new Set(sources.map(({ file }) => file));
  const others = present.filter(({ file }) => !written.has(file));
  if ((await namesIn(dir)).length > 0) refuseToSpoil(job, sources, present, others);
  await saveExport(dir, sources);

  const names = others.map(({ file }) => relative(dir, file));
  if (names.length > 0) tellOperator(`These were left as they are: ${names.join(", ")}.`);
  return {
    checked: checkSources(rules, dir, sources, limits),
    report: [`Exported ${counted(sources.length, "area")} to ${dir}.`],
  };
}

function refuseToSpoil(
  { dir, rules, limits, stored }: ExportJob,
  sources: readonly Source[],
  present: readonly PresentFile[],
  others: readonly PresentFile[],
): void {
  // Typed in the wrong folder, the command finds no stored world there, or an untouched one.
  const hasBuilding = !equal([...stored.authored], [...stored.files]);
  const byName = new Map(present.map((earlier) => [earlier.file, earlier]));
  for (const { file, text } of sources) {
    const earlier = byName.get(file);
    if (!existsSync(file) || earlier?.text === text) continue;
    if (![...(earlier?.definitions.keys() ?? [])].some((key) => stored.authored.has(key)))
      throw wouldSpoil(`${file} is in the way, and is no earlier export`);
    if (!hasBuilding)
      throw wouldSpoil(
        `${file} may hold builders' changes, and this export has none`,
        "Give the same --game, --data and --database-url as the server has, or export to a new folder.",
      );
  }

  const kept = others.filter(({ definitions }) => definitions.size > 0);
  const { errors, lines } = checkSources(rules, dir, [...kept, ...sources], limits);
  if (errors > 0) throw wouldSpoil(`${lines.join("\n")}\n${dir} would have those errors`);
}

function noneIfMissing(error: unknown): Source[] {
  if (error instanceof SetupError && ["WORLD_EMPTY", "WORLD_MISSING"].includes(error.code))
    return [];
  throw error;
}
