import { z } from "zod";
import { type Definitions, parseKey } from "../../engine/compiler/definitions.ts";
import { isJsonObject, type Json, type JsonObject } from "../../engine/core/json.ts";
import { byCodeUnit, inOrder } from "../export-tidy.ts";
import { type EntryPatch, keep, type Patch, patchOfMap, write } from "../splice/patch.ts";
import { evened, isRoom, type Types } from "./meaning.ts";
import { valuePatch, withAdditions } from "./value-patch.ts";
import { type AreaDocument, sectionsOf } from "./written-documents.ts";

/** What the files of one area are to say. */
export interface AreaGoal {
  readonly types: Types;
  /** Its key, which the files may not have yet. */
  readonly area: string;
  /** The meaning of each authored definition. */
  readonly wanted: Definitions;
  readonly successors: ReadonlyMap<string, string>;
  /** Its definitions that no text stands for. */
  readonly newKeys: readonly string[];
}

/** A patch for each of the documents that an area is spread over. */
export function areaPatches(
  documents: readonly AreaDocument[],
  goal: AreaGoal,
): Map<AreaDocument, Patch> {
  const header = goal.wanted.get(`area:${goal.area}`) ?? {};
  const fields = [...(inOrder(header) as Map<string, unknown>).keys()];
  const sections = sectionsOf(goal.types);
  const holderOf = (key: string): AreaDocument | undefined =>
    documents.find(({ value }) => Object.hasOwn(value, key));
  const newFields = fields.filter((field) => !holderOf(field));
  const headerHome = fields.map(holderOf).find(Boolean) ?? documents[0];

  const patchOf = (document: AreaDocument): Patch => {
    const newKeysIn = (section: string): string[] =>
      document === (holderOf(section) ?? documents[0])
        ? goal.newKeys.filter((key) => parseKey(key).type === sections.get(section))
        : [];
    const entries = Object.entries(document.value).flatMap(([key, written = null]) => {
      const type = sections.get(key);
      const patch = type
        ? sectionPatch(`${type}:${document.area}`, written, newKeysIn(key), goal)
        : fieldPatch(key, written, goal);
      return patch ? [{ key, from: key, patch }] : [];
    });
    const addedFields = document === headerHome ? newFields : [];
    const addedSections = [...sections.keys()].filter(
      (section) => !Object.hasOwn(document.value, section) && newKeysIn(section).length > 0,
    );
    const additions = [
      ...addedFields.map((key) => ({ key, patch: write(header[key] ?? null) })),
      ...addedSections.map((key) => ({
        key,
        patch: patchOfMap({}, newEntries(newKeysIn(key), goal)),
      })),
    ];
    const order = ["area", ...fields, ...sections.keys()];
    return patchOfMap(document.value, withAdditions(entries, additions, order));
  };
  return new Map(documents.map((document) => [document, patchOf(document)]));
}

/** @returns undefined if the field goes. */
function fieldPatch(
  field: string,
  written: Json,
  { types, area, wanted }: AreaGoal,
): Patch | undefined {
  if (field === "area") return String(written) === area ? keep(written) : write(area);
  const schema = types.get("area")?.schema;
  const next = wanted.get(`area:${area}`)?.[field];
  const isField = schema instanceof z.ZodObject && Object.hasOwn(schema.shape, field);
  if (next === undefined) return written === null || !isField ? keep(written) : undefined;
  const even = written === null ? undefined : evened(types, `area:${area}`, { [field]: written });
  return valuePatch({ written, even: even?.[field] ?? written, wanted: next }, "plain", field);
}

/** @returns undefined if the section's last definition goes. */
function sectionPatch(
  prefix: string,
  written: Json,
  newKeys: readonly string[],
  goal: AreaGoal,
): Patch | undefined {
  const kept = Object.entries(written ?? {}).flatMap(([from, value]): EntryPatch[] => {
    const key = goal.successors.get(`${prefix}/${from}`);
    return key ? [{ key: parseKey(key).name, from, patch: definitionPatch(key, value, goal) }] : [];
  });
  const entries = [...kept, ...newEntries(newKeys, goal)];
  const patch = patchOfMap(written, entries);
  return entries.length > 0 || patch.action === "keep" ? patch : undefined;
}

function definitionPatch(key: string, written: Json, { types, wanted }: AreaGoal): Patch {
  const value: JsonObject = isJsonObject(written) ? written : {};
  const next = wanted.get(key) ?? {};
  // Under its new key, so that a reference through the area's old key is a difference.
  const even = evened(types, key, value);
  const hasShortForms = isRoom(key) && even !== undefined && evened(types, key, next) !== undefined;
  const comparison = { written, even: even ?? value, wanted: next };
  return valuePatch(comparison, hasShortForms ? "room" : "plain");
}

function newEntries(keys: readonly string[], { wanted }: AreaGoal): EntryPatch[] {
  return keys
    .toSorted(byCodeUnit)
    .map((key) => ({ key: parseKey(key).name, patch: write(wanted.get(key) ?? {}) }));
}
