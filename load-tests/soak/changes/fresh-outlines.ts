import assert from "node:assert/strict";
import { areaOfDefinition } from "../../../server/engine/compiler/definitions.ts";
import { Blueprint } from "../../../server/features/blueprint/blueprint.ts";
import { blueprintOf } from "../../../server/features/blueprint/current-blueprint.ts";
import { PackedAreas } from "../../../server/features/blueprint/file-layer.ts";
import { editedKeys } from "../../../server/features/blueprint/layers.ts";
import { type Outline, sketch } from "../../../server/features/blueprint/outline.ts";
import { completeOutline } from "../../../server/features/blueprint/survey.ts";
import type { Run } from "./run.ts";

/** The outlines that the server has kept up change by change are those that its two layers give afresh. */
export async function checkOutlines(run: Run): Promise<void> {
  const { stage } = run;
  const filed = (await stage.store.listRecords(PackedAreas.name)).map(({ key }) => key);
  await stage.peek((world) => {
    const { rules, limits, source, journal, outlines } = blueprintOf(world);
    const fresh = new Blueprint(rules, limits, source, journal);
    const areas = new Set([...filed, ...editedKeys(world).map(areaOfDefinition)]);
    for (const area of areas) {
      const definitions = source.definitionsIn(area);
      if (definitions.size > 0) fresh.outlines.set(area, sketch(area, definitions));
    }
    for (const area of areas) completeOutline(fresh, area);
    for (const area of new Set([...areas, ...outlines.all.keys()])) {
      const [kept, due] = [outlines, fresh.outlines].map((all) => asSets(all.get(area)));
      const versions = `\nKept:  ${JSON.stringify(kept)}\nFresh: ${JSON.stringify(due)}`;
      assert.deepEqual(kept, due, `The outline of "${area}" is stale.${versions}`);
    }
  });
  run.count("outlines compared");
}

/** What an area names or leads to is only ever looked up, so its order says nothing. */
function asSets(outline: Outline | undefined): unknown {
  const sorted = (key: string, value: object): unknown =>
    ["names", "leadsTo"].includes(key)
      ? Object.fromEntries(Object.entries(value).map(([area, names]) => [area, names.toSorted()]))
      : value;
  return JSON.parse(JSON.stringify(outline ?? null, sorted));
}
