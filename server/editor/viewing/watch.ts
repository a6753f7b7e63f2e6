import { randomUUID } from "node:crypto";
import { z } from "zod";
import type { AreaNews } from "../../../shared/editor/viewing.ts";
import { areaOfDefinition, parseKey } from "../../engine/compiler/definitions.ts";
import { refuse } from "../../engine/core/refusal.ts";
import { defineService } from "../../engine/core/service.ts";
import type { World } from "../../engine/core/world.ts";
import { blueprintOf } from "../../features/blueprint/current-blueprint.ts";
import { keysChangedSince, revisionCount } from "../../features/live-update/recent-changes.ts";
import { requireEditor } from "../../staff/building/editing/ownership.ts";
import { AREA, KEY, TEXT } from "../calling/asked.ts";
import type { CallOf } from "../calling/call.ts";
import { meetColleagues } from "./colleagues.ts";
import { describeBuilder } from "./me.ts";
import { Ways } from "./ways.ts";

/** Revisions are counted from each start. */
const Run = defineService(() => randomUUID());

export const watch: CallOf<"watch"> = {
  ask: z.object({ area: AREA.optional(), since: TEXT.optional(), at: KEY.optional() }),
  run(builder, { area, since = "", at }) {
    const { world } = builder;
    const always = {
      me: describeBuilder(builder),
      cursor: `${world.use(Run)}:${revisionCount(world)}`,
    };
    if (area === undefined) return { ...always, colleagues: [] };
    requireEditor(builder, area);
    const [run, count] = since.split(":");
    const changed = run === world.use(Run) ? keysChangedSince(world, Number(count)) : undefined;
    const open = at !== undefined && areaOfDefinition(at) === area ? at : `area:${area}`;
    return {
      ...always,
      area: newsOf(world, area, changed),
      colleagues: meetColleagues(builder, open),
    };
  },
};

function newsOf(world: World, area: string, changed: ReadonlySet<string> | undefined): AreaNews {
  const blueprint = blueprintOf(world);
  if (!blueprint.has(`area:${area}`)) refuse(`There is no area "${area}".`);
  const definitions = blueprint.definitionsIn(area);
  const keys = [...(changed ?? definitions.keys())].filter((key) => areaOfDefinition(key) === area);
  const rooms = keys.filter((key) => key.startsWith("room:") && definitions.has(key));
  if (rooms.length > 0) blueprint.needAround([area]);
  const ways = new Ways(blueprint);
  return {
    isWhole: !changed,
    definitions: Object.fromEntries(keys.map((key) => [key, definitions.get(key) ?? null])),
    ways: Object.fromEntries(rooms.map((key) => [key, ways.outOf(parseKey(key).id)])),
  };
}
