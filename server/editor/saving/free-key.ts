import { z } from "zod";
import { keyFor } from "../../staff/building/commands/typed-values.ts";
import { whyKeyIsTaken } from "../../staff/building/editing/keys-in-use.ts";
import { requireEditor } from "../../staff/building/editing/ownership.ts";
import { AREA, TEXT } from "../calling/asked.ts";
import type { CallOf } from "../calling/call.ts";

export const freeKey: CallOf<"freeKey"> = {
  ask: z.object({ type: TEXT, area: AREA.optional(), name: TEXT }),
  run(builder, { type, area = "", name }) {
    if (type !== "area") requireEditor(builder, area);
    const start = type === "area" ? "area:" : `${type}:${area}/`;
    const isTaken = (key: string): boolean =>
      whyKeyIsTaken(builder.world, start + key) !== undefined;
    return { key: start + keyFor(name, isTaken) };
  },
};
