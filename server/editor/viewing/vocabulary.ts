import { z } from "zod";
import type { Schema } from "../../../shared/editor/schema.ts";
import { defineService } from "../../engine/core/service.ts";
import { libraryOf } from "../../engine/kinds/current-library.ts";
import { type AttributeSpec, propertiesOf, type TraitSpec } from "../../engine/kinds/specs.ts";
import { blueprintOf } from "../../features/blueprint/current-blueprint.ts";
import type { CallOf } from "../calling/call.ts";

const BuiltInProperties = defineService((world) => {
  const specs = [...blueprintOf(world).rules.definitions.values()] as TraitSpec[];
  return [...new Set(specs.flatMap(({ properties }) => Object.keys(propertiesOf(properties))))];
});

export const attributes: CallOf<"attributes"> = {
  ask: z.object({}),
  run({ world }) {
    const declared = libraryOf(world).catalog.ofType("attribute");
    const entries = declared.ids.toSorted().map((name) => [name, schemaOf(declared.get(name))]);
    return { attributes: Object.fromEntries(entries), properties: world.use(BuiltInProperties) };
  },
};

function schemaOf(spec: AttributeSpec | undefined): Schema {
  const { type = "text", min, max, values = {} } = spec ?? {};
  if (type === "symbol") return { type: "string", enum: Object.keys(values) };
  return type === "text" ? { type: "string" } : { type, minimum: min, maximum: max };
}
