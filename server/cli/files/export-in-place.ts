import { statSync } from "node:fs";
import { checkFiles } from "../../content/check-files.ts";
import { DraftFiles, pathOf } from "../../content/draft-files.ts";
import { formatFindings } from "../../content/finding.ts";
import { checkUpdate } from "../../content/in-place/check-update.ts";
import { type Cluster, clustersThatMayDiffer } from "../../content/in-place/clusters.ts";
import {
  differingKeys,
  meaningsOfStored,
  meaningsOfWritten,
} from "../../content/in-place/meaning.ts";
import { unappliedKeys } from "../../content/in-place/unapplied.ts";
import { updateSources } from "../../content/in-place/update-sources.ts";
import { ParsedWorld } from "../../content/parsed-world.ts";
import { decoded, readBytes, type Source } from "../../content/read-sources.ts";
import { WorldFolder } from "../../content/world-folder.ts";
import { areaOfDefinition, type Definitions } from "../../engine/compiler/definitions.ts";
import type { JsonObject } from "../../engine/core/json.ts";
import { SetupError } from "../../engine/core/setup-error.ts";
import { counted } from "../../engine/words/english.ts";
import { definitionTypes } from "../../features/blueprint/definition-types.ts";
import type { ExportJob, ExportOutcome } from "./export-job.ts";
import { namesIn, saveExport, wouldSpoil } from "./export-target.ts";

const MAX_KEYS_SHOWN = 5;
const BY_HAND = "Export to a new folder, and copy the changes over from there.";

/** Changes a world's own files as little as makes them mean the authored world. It may have `parsed` them already. */
export async function exportInPlace(job: ExportJob, parsed?: ParsedWorld): Promise<ExportOutcome> {
  const { dir: root, rules, limits, stored } = job;
  const before = parsed ?? new ParsedWorld(rules, await new WorldFolder(root, limits).scan());
  const clusters = await clustersThatMayDiffer(before, stored);
  if (before.syntax.length > 0)
    throw unreadable((await checkFiles(rules, limits, before)).errorLines);
  const differing = await whichDiffer(job, before, clusters);
  await refuseUnapplied(job, before, differing);

  const draft = await draftOf(job, before, differing);
  const areas = differing.flatMap((cluster) => cluster.areas);
  const { after, newErrors, misreadings } = await checkUpdate(
    rules,
    { before, draft, areas, authoredIn: stored.authoredIn },
    limits,
  );
  if (newErrors.length > 0)
    throw wouldSpoil(`${newErrors.join("\n")}\n${root} would have those errors`, BY_HAND);
  if (misreadings.length > 0)
    throw wouldSpoil(`${misreadings.join("\n")}\nThe files would not mean what was built`, BY_HAND);
  return { checked: after, report: await saveChanges(before, draft) };
}

async function whichDiffer(
  { rules, stored }: ExportJob,
  before: ParsedWorld,
  clusters: readonly Cluster[],
): Promise<Cluster[]> {
  const types = definitionTypes(rules);
  const differing: Cluster[] = [];
  for (const cluster of clusters) {
    const written = meaningsOfWritten(types, writtenIn(before, cluster.areas));
    const authored = meaningsOfStored(types, await together(cluster.areas, stored.authoredIn));
    if (differingKeys(written, authored).length > 0) differing.push(cluster);
  }
  return differing;
}

async function refuseUnapplied(
  { dir, rules, stored }: ExportJob,
  before: ParsedWorld,
  clusters: readonly Cluster[],
): Promise<void> {
  const keys: string[] = [];
  for (const { areas } of clusters) {
    const renamed = await stored.withNewKeys(writtenIn(before, [...areas, ...stored.renamedAreas]));
    const written = new Map([...renamed].filter(([key]) => areas.includes(areaOfDefinition(key))));
    const files = await together(areas, stored.filedIn);
    const authored = await together(areas, stored.authoredIn);
    for (const key of unappliedKeys(definitionTypes(rules), written, { files, authored }))
      keys.push(key);
  }
  if (keys.length === 0) return;
  const more = keys.length > MAX_KEYS_SHOWN ? ` and ${keys.length - MAX_KEYS_SHOWN} more` : "";
  throw new SetupError(
    "EXPORT_OVER_UNAPPLIED_FILES",
    `The files in ${dir} differ from those that the server last applied (${keys.slice(0, MAX_KEYS_SHOWN).join(", ")}${more}), and that would be lost.`,
    "Check that --game, --data and --database-url are the server's. Then start it once on these files to apply them, or export to a new folder.",
  );
}

async function draftOf(
  { dir: root, rules, limits, stored }: ExportJob,
  before: ParsedWorld,
  clusters: readonly Cluster[],
): Promise<DraftFiles> {
  const draft = new DraftFiles(before.files);
  const inFolder = statSync(root).isDirectory() ? await namesIn(root) : [];
  for (const { areas, names } of clusters) {
    const old = names.map((name) => exactSource(pathOf(draft, name), limits.worldFileBytes));
    const authored = await together(areas, stored.authoredIn);
    const attributeTypes = before.attributes.typeOf;
    const home = { root, names: [...inFolder, ...draft.written], attributeTypes };
    const sources = updateSources(definitionTypes(rules), old, authored, home);
    const oldTexts = new Map(old.map(({ file, text }) => [file, text]));
    for (const source of sources) {
      if (oldTexts.get(source.file) !== source.text) draft.write(source);
      oldTexts.delete(source.file);
    }
    for (const file of oldTexts.keys()) draft.delete(file);
  }
  return draft;
}

/** @returns a line for each file that changed, and one that sums up. */
async function saveChanges({ files }: ParsedWorld, draft: DraftFiles): Promise<string[]> {
  await saveExport(draft.root, draft.sources(), draft.deleted);
  const updated = draft.written.filter((name) => files.hashes.has(name));
  const added = draft.written.filter((name) => !files.hashes.has(name));
  const lines = [
    ...updated.map((name) => `Updated ${pathOf(draft, name)}`),
    ...added.map((name) => `Added ${pathOf(draft, name)}`),
    ...draft.deleted.map((file) => `Deleted ${file}, whose area is gone`),
  ];
  return lines.length > 0
    ? [...lines, `Changed ${counted(lines.length, "file")}.`]
    : [`${draft.root} is up to date, so nothing was written.`];
}

function writtenIn(parsed: ParsedWorld, areas: readonly string[]): Definitions {
  return new Map(areas.flatMap((area) => [...parsed.gather(area).definitions]));
}

async function together(
  areas: readonly string[],
  read: (area: string) => Promise<Definitions>,
): Promise<Definitions> {
  const all = new Map<string, JsonObject>();
  for (const area of areas) for (const [key, value] of await read(area)) all.set(key, value);
  return all;
}

/** Its text would give the file's bytes again. */
function exactSource(file: string, maxBytes: number): Source {
  const bytes = readBytes(file, maxBytes);
  const source = "message" in bytes ? bytes : decoded(file, bytes);
  if ("message" in source) throw unreadable(formatFindings([source]));
  return source;
}

function unreadable(lines: readonly string[]): SetupError {
  const cure = "Mend them, or export to a new folder.";
  return wouldSpoil(`${lines.join("\n")}\nSome of the files cannot be read`, cure);
}
