import { z } from "zod";
import type { Review } from "../../../shared/editor/publishing.ts";
import { longResult } from "../../engine/core/long-result.ts";
import { refuse } from "../../engine/core/refusal.ts";
import { defineService } from "../../engine/core/service.ts";
import { blueprintOf } from "../../features/blueprint/current-blueprint.ts";
import { requireEditor } from "../../staff/building/editing/ownership.ts";
import { AREA } from "../calling/asked.ts";
import type { CallOf } from "../calling/call.ts";
import { reviewArea } from "./review-area.ts";

const MOST_KEPT = 50;

/** By the edition of the world that they are of, and then by area. */
const Reviews = defineService(() => new WeakMap<object, Map<string, Review>>());

export const problems: CallOf<"problems"> = {
  ask: z.object({ area: AREA }),
  run(builder, { area }) {
    const { world } = builder;
    requireEditor(builder, area);
    const blueprint = blueprintOf(world);
    if (!blueprint.area(area)) refuse(`There is no area "${area}".`);
    const edition = blueprint.edition.value;
    const kept = world.use(Reviews).get(edition) ?? new Map<string, Review>();
    world.use(Reviews).set(edition, kept);
    return (
      kept.get(area) ??
      longResult(world, {
        // Others who ask meanwhile wait, and then find it kept.
        work: `a review of ${area}`,
        question: area,
        async run({ turn }) {
          const review = await reviewArea(world, area, turn);
          if (kept.size >= MOST_KEPT) kept.clear();
          kept.set(area, review);
          return review;
        },
      })
    );
  },
};
