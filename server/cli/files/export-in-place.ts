import { statSync } from "node:fs";
import type { Finding } from "../../content/finding.ts";
import { checkUpdate } from "../../content/in-place/check-update.ts";
import { unappliedKeys } from "../../content/in-place/unapplied.ts";
import { updateSources } from "../../content/in-place/update-sources.ts";
import { evenedOut, readExactSources, type Source } from "../../content/read-sources.ts";
import { type CheckedSources, checkSources } from "../../content/read-world.ts";
import { SetupError } from "../../engine/core/setup-error.ts";
import { counted } from "../../engine/text/english.ts";
import { definitionTypes } from "../../features/blueprint/definition-types.ts";
import type { ExportJob, ExportOutcome } from "./export-job.ts";
import { namesIn, saveExport, wouldSpoil } from "./export-target.ts";

const MAX_KEYS_SHOWN = 5;
const BY_HAND = "Export to a new folder, and copy the changes over from there.";

/** Changes a world's own files as little as makes them mean the authored world. */
export async function exportInPlace(job: ExportJob): Promise<ExportOutcome> {
  const { dir: root, rules, limits, stored } = job;
  const unreadable: Finding[] = [];
  const old = await readExactSources(root, limits.worldFileBytes, unreadable);
  const before = checkSources(rules, root, old.map(evenedOut), limits, unreadable);
  if (before.hasBrokenFiles)
    throw wouldSpoil(
      `${before.errorLines.join("\n")}\nSome of the files cannot be read`,
      "Mend them, or export to a new folder.",
    );
  refuseUnapplied(job, before);

  const { authored } = stored;
  const names = statSync(root).isDirectory() ? await namesIn(root) : [];
  const sources = updateSources(definitionTypes(rules), old, authored, { root, names });
  const { after, newErrors, misreadings } = checkUpdate(
    rules,
    { root, before, sources, authored },
    limits,
  );
  if (newErrors.length > 0)
    throw wouldSpoil(`${newErrors.join("\n")}\n${root} would have those errors`, BY_HAND);
  if (misreadings.length > 0)
    throw wouldSpoil(`${misreadings.join("\n")}\nThe files would not mean what was built`, BY_HAND);
  return { checked: after, report: await saveChanges(root, old, sources) };
}

function refuseUnapplied({ dir, rules, stored }: ExportJob, written: CheckedSources): void {
  const keys = unappliedKeys(
    definitionTypes(rules),
    stored.withNewKeys(written.definitions),
    stored,
  );
  if (keys.length === 0) return;
  const more = keys.length > MAX_KEYS_SHOWN ? ` and ${keys.length - MAX_KEYS_SHOWN} more` : "";
  throw new SetupError(
    "EXPORT_OVER_UNAPPLIED_FILES",
    `The files in ${dir} differ from those that the server last applied (${keys.slice(0, MAX_KEYS_SHOWN).join(", ")}${more}), and that would be lost.`,
    "Check that --game, --data and --database-url are the server's. Then start it once on these files to apply them, or export to a new folder.",
  );
}

/** @returns a line for each file that changed, and one that sums up. */
async function saveChanges(
  root: string,
  old: readonly Source[],
  sources: readonly Source[],
): Promise<string[]> {
  const oldTexts = new Map(old.map(({ file, text }) => [file, text]));
  const remaining = new Set(sources.map(({ file }) => file));
  const changed = sources.filter(({ file, text }) => oldTexts.get(file) !== text);
  const deleted = [...oldTexts.keys()].filter((file) => !remaining.has(file));
  await saveExport(root, changed, deleted);

  const lines = [
    ...changed.map(({ file }) => `${oldTexts.has(file) ? "Updated" : "Added"} ${file}`),
    ...deleted.map((file) => `Deleted ${file}, whose area is gone`),
  ];
  return lines.length > 0
    ? [...lines, `Changed ${counted(lines.length, "file")}.`]
    : [`${root} is up to date, so nothing was written.`];
}
