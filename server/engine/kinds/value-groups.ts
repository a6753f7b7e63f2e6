import type { JsonObject } from "../core/json.ts";
import type { Section } from "../core/template.ts";
import type { AttributeValue } from "./specs.ts";

export const Attributes: Section<AttributeValue> = { name: "attributes" };
export const Properties: Section<boolean> = { name: "properties" };
export const Tags: Section<true> = { name: "tags" };
/** Under "name", what it is made of; under other keys, how this instance has fared. */
export const MaterialState: Section<string | number> = { name: "material" };
/** By path, the own sections of each part that has been changed. */
export const ChangedParts: Section<JsonObject> = { name: "parts" };
