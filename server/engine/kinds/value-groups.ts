import type { ValueGroup } from "../core/template.ts";
import type { AttributeValue } from "./specs.ts";

export { ChangedParts, Tags } from "../core/template.ts";

export const Attributes: ValueGroup<AttributeValue> = { name: "attributes" };
export const Properties: ValueGroup<boolean> = { name: "properties" };
/** Under "name", what it is made of; under other keys, how this instance has fared. */
export const MaterialState: ValueGroup<string | number> = { name: "material" };
