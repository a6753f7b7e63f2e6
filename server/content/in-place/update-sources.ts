import { join } from "node:path";
import { type Definitions, parseKey } from "../../engine/compiler/definitions.ts";
import { groupBy } from "../../engine/core/group-by.ts";
import { SetupError } from "../../engine/core/setup-error.ts";
import type { AttributeTypes } from "../../features/checking/typed/as-typed.ts";
import { exportWorld } from "../export-world.ts";
import { isJsonFile } from "../other-json.ts";
import type { Source } from "../read-sources.ts";
import { keep, type Patch } from "../splice/patch.ts";
import { spliceFile } from "../splice/splice-file.ts";
import { spliceJson } from "../splice/splice-json.ts";
import { areaPatches } from "./area-patches.ts";
import { meaningsOfStored, type Types } from "./meaning.ts";
import { successorsOf } from "./renames.ts";
import { type AreaDocument, keysIn, writtenFile } from "./written-documents.ts";

/** Where the files stand. */
export interface Home {
  /** Their folder, or the one file that is the whole world, which then gets new areas too. */
  readonly root: string;
  /** The names in that folder, which a new file cannot have. */
  readonly names: readonly string[];
  /** Those that the files and the game declare, which decide whether `007` is text. */
  readonly attributeTypes?: AttributeTypes;
}

/**
 * The exact texts of world files, changed as little as makes them mean the authored definitions.
 * A file whose areas are all gone is left out, and new areas come last.
 */
export function updateSources(
  types: Types,
  sources: readonly Source[],
  authored: Definitions,
  { root, names, attributeTypes = () => undefined }: Home,
): Source[] {
  const files = sources.map((source) => writtenFile(source, types, attributeTypes));
  const documents = files.flatMap((file) => file.documents).filter((each) => each !== undefined);
  const written = new Set(documents.flatMap((document) => keysIn(document, types)));
  const successors = successorsOf(written, authored);
  const placed = new Set(successors.values());
  const wanted = meaningsOfStored(types, authored);
  const newKeys = groupBy(
    [...authored.keys()].filter((key) => !placed.has(key)),
    (key) => parseKey(key).area,
  );

  const patches = new Map<AreaDocument, Patch>();
  for (const [former, spread] of groupBy(documents, ({ area }) => area)) {
    const successor = successors.get(`area:${former}`);
    if (successor === undefined) continue;
    const area = parseKey(successor).name;
    const goal = { types, area, wanted, successors, newKeys: newKeys.get(area) ?? [] };
    for (const [document, patch] of areaPatches(spread, goal)) patches.set(document, patch);
  }

  const ofNewAreas = [...authored].filter(([key]) => !placed.has(`area:${parseKey(key).area}`));
  const newFiles = exportWorld(types, new Map(ofNewAreas), names);
  const updated = files.flatMap(({ source: { file, text }, values, documents: own }) => {
    const appended = file === root ? newFiles.splice(0).map((source) => source.text) : [];
    const areas = own.filter((document) => document !== undefined);
    const isGone = areas.length > 0 && !areas.some((document) => patches.has(document));
    if (isGone && appended.length === 0) return [];
    const inOrder = own.map((document, index) =>
      document ? patches.get(document) : keep(values[index] ?? null),
    );
    if (!isJsonFile(file)) return [{ file, text: spliceFile(text, inOrder, appended) }];
    if (appended.length > 0)
      throw new SetupError(
        "EXPORT_WOULD_SPOIL",
        `${file} is JSON, which holds one area, and builders have made another, so nothing was written.`,
        "Put the file in a folder, and give that as the world.",
      );
    return [{ file, text: inOrder[0] ? spliceJson(text, inOrder[0]) : text }];
  });
  return [...updated, ...newFiles.map(({ file, text }) => ({ file: join(root, file), text }))];
}
