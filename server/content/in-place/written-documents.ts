import { isJsonObject, type Json, type JsonObject } from "../../engine/core/json.ts";
import { type AttributeTypes, asTyped } from "../../features/checking/typed/as-typed.ts";
import { documentSchema } from "../document-schema.ts";
import { parseSource } from "../parse-source.ts";
import { evenedOut, type Source } from "../read-sources.ts";
import type { Types } from "./meaning.ts";

/** One document that names an area. */
export interface AreaDocument {
  readonly area: string;
  readonly value: JsonObject;
}

export interface WrittenFile {
  readonly source: Source;
  readonly values: readonly Json[];
  /** For each value, unless it names no area. */
  readonly documents: readonly (AreaDocument | undefined)[];
}

export function writtenFile(
  source: Source,
  types: Types,
  attributeTypes: AttributeTypes,
): WrittenFile {
  const { documents: read, spellings } = parseSource(evenedOut(source));
  const reader = { schema: documentSchema(types), attributeTypes };
  const values = read.map((value, at) =>
    asTyped({ value, spellings: spellings[at] ?? [] }, reader),
  );
  const documents = values.map((value) =>
    isJsonObject(value) && typeof value.area === "string" ? { area: value.area, value } : undefined,
  );
  return { source, values, documents };
}

/** By section, the type of its definitions, in the order that a file has them. */
export function sectionsOf(types: Types): ReadonlyMap<string, string> {
  return new Map(
    [...types.values()].flatMap(({ name, section }) => (name === "area" ? [] : [[section, name]])),
  );
}

/** The keys of the area and of the definitions that a document has. */
export function keysIn({ area, value }: AreaDocument, types: Types): string[] {
  const definitions = [...sectionsOf(types)].flatMap(([section, type]) =>
    Object.keys(value[section] ?? {}).map((name) => `${type}:${area}/${name}`),
  );
  return [`area:${area}`, ...definitions];
}
