import { z } from "zod";
import type { Builders } from "../../../shared/editor/publishing.ts";
import type { Thing } from "../../engine/core/thing.ts";
import { grant as grantArea } from "../../staff/building/editing/grant.ts";
import { keepersOf, mayGrant, requireEditor } from "../../staff/building/editing/ownership.ts";
import { AREA, TEXT } from "../calling/asked.ts";
import type { CallOf } from "../calling/call.ts";

export const builders: CallOf<"builders"> = {
  ask: z.object({ area: AREA }),
  run(builder, { area }) {
    requireEditor(builder, area);
    return buildersOf(builder, area);
  },
};

export const grant: CallOf<"grant"> = {
  ask: z.object({ area: AREA, name: TEXT, isGranted: z.boolean() }),
  isCommand: true,
  run(builder, ask) {
    grantArea(builder, ask, `@area ${ask.isGranted ? "grant" : "revoke"} ${ask.name}`);
    return buildersOf(builder, ask.area);
  },
};

function buildersOf(builder: Thing, area: string): Builders {
  const keepers = Object.entries(keepersOf(builder.world, area));
  return {
    builders: keepers
      .map(([name, standing]) => ({ name, isOwner: standing === "owner" }))
      .sort((a, b) => Number(b.isOwner) - Number(a.isOwner) || a.name.localeCompare(b.name)),
    mayGrant: mayGrant(builder, area),
  };
}
