import { z } from "zod";
import { exportSnapshot } from "../../content/export-world.ts";
import { longResult } from "../../engine/core/long-result.ts";
import { refuse } from "../../engine/core/refusal.ts";
import { Snapshot } from "../../features/blueprint/snapshot.ts";
import { requireEditor } from "../../staff/building/editing/ownership.ts";
import { audit } from "../../staff/moderation/audit.ts";
import { AREA } from "../calling/asked.ts";
import type { CallOf } from "../calling/call.ts";

export const download: CallOf<"download"> = {
  ask: z.object({ area: AREA }),
  isCommand: true,
  run(builder, { area }) {
    const { world } = builder;
    requireEditor(builder, area);
    const source = longResult(world, {
      work: `a download by ${builder.id}`,
      question: area,
      async run(turns) {
        for await (const each of exportSnapshot(await Snapshot.take(world, turns), turns, area))
          return each;
        return refuse(`There is no area "${area}".`);
      },
    });
    audit(builder, { action: "export", detail: `downloaded the area ${area}` });
    return source;
  },
};
