import { existsSync } from "node:fs";
import { join } from "node:path";
import equal from "fast-deep-equal";
import { checkFiles } from "../../content/check-files.ts";
import { DraftFiles, pathOf } from "../../content/draft-files.ts";
import { exportWorld } from "../../content/export-world.ts";
import type { Verdict } from "../../content/file-check.ts";
import { type FileSet, fileSetOf } from "../../content/file-set.ts";
import { ParsedWorld } from "../../content/parsed-world.ts";
import { WorldFolder } from "../../content/world-folder.ts";
import { SetupError } from "../../engine/core/setup-error.ts";
import { counted } from "../../engine/words/english.ts";
import { definitionTypes } from "../../features/blueprint/definition-types.ts";
import { tellOperator } from "../output/print.ts";
import type { ExportJob, ExportOutcome } from "./export-job.ts";
import { namesIn, saveExport, wouldSpoil } from "./export-target.ts";

/** The YAML files that the folder has already, if any. */
export async function presentFiles({ dir, rules, limits }: ExportJob): Promise<ParsedWorld> {
  const files = await new WorldFolder(dir, limits).scan().catch((error: unknown) => {
    if (error instanceof SetupError && ["WORLD_EMPTY", "WORLD_MISSING"].includes(error.code))
      return fileSetOf(dir, []);
    throw error;
  });
  const parsed = new ParsedWorld(rules, files);
  await parsed.parse(files.hashes.keys());
  return parsed;
}

/** Whether they have an area of this world that is not just as an export would have left it. */
export function areHandWritten({ rules, stored }: ExportJob, present: ParsedWorld): boolean {
  const ours = new Set([...stored.areas, ...stored.editedAreas]);
  const isAsExported = (area: string): boolean => {
    const [name = "", other] = present.filesOf(area);
    try {
      const [exported] = exportWorld(definitionTypes(rules), present.gather(area).definitions);
      // Areas whose keys differ only in case get numbered files.
      const isNamedSo = exported?.file === name.replace(/~\d+(?=\.yaml$)/, "");
      return other === undefined && isNamedSo && exported.text === textOf(present.files, name);
    } catch {
      // Only a hand makes definitions that cannot be written again.
      return false;
    }
  };
  return present.areas.some((area) => ours.has(area) && !isAsExported(area));
}

/** Writes a file for each area, in place of an earlier export's. */
export async function exportAfresh(job: ExportJob, present: ParsedWorld): Promise<ExportOutcome> {
  const { dir, rules, limits, stored } = job;
  const draft = new DraftFiles(present.files, []);
  for await (const { file, text } of stored.exported())
    draft.write({ file: join(dir, file), text });
  const others = [...present.files.hashes.keys()].filter((name) => !draft.hashes.has(name));
  const checked = await checkFiles(rules, limits, new ParsedWorld(rules, draft));
  if ((await namesIn(dir)).length > 0) {
    await refuseToOverwrite(job, present, draft);
    await refuseErrors(job, present, draft, checked);
  }
  await saveExport(dir, draft.sources());

  if (others.length > 0) tellOperator(`These were left as they are: ${others.join(", ")}.`);
  return { checked, report: [`Exported ${counted(stored.areas.length, "area")} to ${dir}.`] };
}

async function refuseToOverwrite(
  job: ExportJob,
  present: ParsedWorld,
  draft: DraftFiles,
): Promise<void> {
  const ours = new Set(job.stored.areas.flatMap((area) => present.filesOf(area)));
  // Typed in the wrong folder, the command finds no stored world there, or an untouched one.
  const isBuiltOn = await hasBuilding(job);
  for (const name of draft.written) {
    const file = pathOf(draft, name);
    if (!existsSync(file) || textOf(present.files, name) === textOf(draft, name)) continue;
    if (!ours.has(name)) throw wouldSpoil(`${file} is in the way, and is no earlier export`);
    if (!isBuiltOn)
      throw wouldSpoil(
        `${file} may hold builders' changes, and this export has none`,
        "Give the same --game, --data and --database-url as the server has, or export to a new folder.",
      );
  }
}

/** The export must be sound together with the other areas that the folder has. */
async function refuseErrors(
  { dir, rules, limits }: ExportJob,
  present: ParsedWorld,
  draft: DraftFiles,
  alone: Verdict,
): Promise<void> {
  const kept = present.areas
    .flatMap((area) => present.filesOf(area))
    .filter((name) => !draft.hashes.has(name));
  for (const name of kept) draft.keep(name);
  const { errors, lines } =
    kept.length > 0 ? await checkFiles(rules, limits, new ParsedWorld(rules, draft)) : alone;
  if (errors > 0) throw wouldSpoil(`${lines.join("\n")}\n${dir} would have those errors`);
}

async function hasBuilding({ stored }: ExportJob): Promise<boolean> {
  for (const area of stored.editedAreas)
    if (!equal([...(await stored.authoredIn(area))], [...(await stored.filedIn(area))]))
      return true;
  return false;
}

function textOf(files: FileSet, name: string): string | undefined {
  const found = files.hashes.has(name) ? files.read(name) : undefined;
  return found && "source" in found ? found.source.text : undefined;
}
