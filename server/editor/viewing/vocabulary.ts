import { z } from "zod";
import type { Schema } from "../../../shared/editor/schema.ts";
import { MOST_KINDS_NAMED } from "../../../shared/editor/vocabulary.ts";
import { defineService } from "../../engine/core/service.ts";
import type { Thing } from "../../engine/core/thing.ts";
import { libraryOf } from "../../engine/kinds/current-library.ts";
import { type AttributeSpec, propertiesOf, type TraitSpec } from "../../engine/kinds/specs.ts";
import { withoutColours } from "../../engine/words/colours.ts";
import { blueprintOf } from "../../features/blueprint/current-blueprint.ts";
import { requireEditor } from "../../staff/building/editing/ownership.ts";
import { AREA, TEXT } from "../calling/asked.ts";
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

export const kindNames: CallOf<"kindNames"> = {
  ask: z.object({ area: AREA, kinds: z.array(TEXT).max(MOST_KINDS_NAMED) }),
  run(builder, { area, kinds }) {
    requireEditor(builder, area);
    const named = kinds.flatMap((written) => {
      const ids = written.includes("/") ? [written] : [`${area}/${written}`, written];
      const id = ids.find((each) => blueprintOf(builder.world).has(`kind:${each}`));
      return id === undefined ? [] : [[written, nameOf(builder, id)]];
    });
    return { names: Object.fromEntries(named) };
  },
};

function schemaOf(spec: AttributeSpec | undefined): Schema {
  const { type = "text", min, max, values = {} } = spec ?? {};
  if (type === "symbol") return { type: "string", enum: Object.keys(values) };
  return type === "text" ? { type: "string" } : { type, minimum: min, maximum: max };
}

function nameOf(builder: Thing, id: string): string | undefined {
  const layers = libraryOf(builder.world).catalog.ancestryOf(id)?.specs ?? [];
  const { name, colours } = layers.findLast((layer) => layer.name !== undefined) ?? {};
  return name && colours ? withoutColours(name) : name;
}
