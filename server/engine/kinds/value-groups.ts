import type { JsonObject } from "../core/json.ts";
import type { ValueGroup } from "../core/template.ts";
import type { AttributeValue } from "./specs.ts";

export const Attributes: ValueGroup<AttributeValue> = { name: "attributes" };
export const Properties: ValueGroup<boolean> = { name: "properties" };
export const Tags: ValueGroup<true> = { name: "tags" };
/** Under "name", what it is made of; under other keys, how this instance has fared. */
export const MaterialState: ValueGroup<string | number> = { name: "material" };
/** By path, the own values of each part that has been changed. */
export const ChangedParts: ValueGroup<JsonObject> = { name: "parts" };
