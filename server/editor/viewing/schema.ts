import { z } from "zod";
import type { Hints, Schema, WorldSchema } from "../../../shared/editor/schema.ts";
import { defineService } from "../../engine/core/service.ts";
import { type Mark, marks } from "../../engine/schema/marks.ts";
import { blueprintOf } from "../../features/blueprint/current-blueprint.ts";
import type { CallOf } from "../calling/call.ts";
import { mayEditType } from "../saving/rights.ts";

/** Of a map that has one definition of each type. A game's types do not change while it runs. */
const JsonSchema = defineService((world) => {
  const types = [...blueprintOf(world).compiler.types.values()];
  const all = z.object(Object.fromEntries(types.map(({ name, schema }) => [name, schema])));
  return z.toJSONSchema(all, {
    io: "input",
    reused: "ref",
    unrepresentable: "any",
    override({ zodSchema, jsonSchema }) {
      const mark = marks.get(zodSchema);
      if (mark) jsonSchema.hints = hintsOf(mark);
      // A tuple has this, and `Schema` has only schemas there.
      if (jsonSchema.items === false) delete jsonSchema.items;
      // Functions stand in for data in TypeScript only.
      if (zodSchema instanceof z.ZodCustom) jsonSchema.not = {};
    },
  }) as Schema & Partial<WorldSchema>;
});

export const schema: CallOf<"schema"> = {
  ask: z.object({}),
  run(builder) {
    const { properties = {}, $defs = {} } = builder.world.use(JsonSchema);
    const types = [...blueprintOf(builder.world).compiler.types.values()].map((type) => {
      const { name, section } = type;
      return [name, { section, mayEdit: mayEditType(builder, type), schema: properties[name] }];
    });
    return { types: Object.fromEntries(types), $defs };
  },
};

function hintsOf(mark: Mark): Hints {
  const { refersTo, concrete, longest, placeholders, holdsAttributes, holdsBehaviors } = mark;
  const [isCode, isServers] = [mark.syntax && true, mark.isServers ?? mark.isHome];
  return {
    refersTo,
    concrete,
    longest,
    placeholders,
    holdsAttributes,
    holdsBehaviors,
    entryOf: mark.entryOf,
    events: mark.events,
    slotNames: mark.slotNames,
    isDuration: mark.isDuration,
    needs: mark.needs?.attribute,
    isCode,
    isServers,
  };
}
