import { z } from "zod";
import { areaKeys, blueprintOf } from "../../features/blueprint/current-blueprint.ts";
import { authoredValue } from "../../features/blueprint/layers.ts";
import { mayEdit } from "../../staff/building/editing/ownership.ts";
import { KEY, requireOwnKey } from "../calling/asked.ts";
import type { CallOf } from "../calling/call.ts";

export const areas: CallOf<"areas"> = {
  ask: z.object({}),
  run(builder) {
    const { world } = builder;
    const keys = areaKeys(world).filter((key) => mayEdit(builder, key));
    return {
      areas: keys.map((key) => {
        const { name = key, draft = false } = blueprintOf(world).area(key) ?? {};
        return { key, name, isDraft: draft };
      }),
    };
  },
};

export const read: CallOf<"read"> = {
  ask: z.object({ key: KEY }),
  run(builder, { key }) {
    requireOwnKey(builder, key);
    return { value: authoredValue(builder.world, key) };
  },
};
