import { z } from "zod";
import { libraryOf } from "../../engine/kinds/current-library.ts";
import type { CallOf } from "../calling/call.ts";

export const attributeTypes: CallOf<"attributeTypes"> = {
  ask: z.object({}),
  run({ world }) {
    const attributes = libraryOf(world).catalog.ofType("attribute");
    const types = [...attributes.ids].map((name) => [name, attributes.get(name)?.type]);
    return { types: Object.fromEntries(types) };
  },
};
