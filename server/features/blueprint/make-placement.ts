import type { Thing } from "../../engine/core/thing.ts";
import { make } from "../../engine/kinds/create.ts";
import type { Plan } from "./plans.ts";

/** Makes a placement's Thing. What is authored inside it has plans of its own. */
export function place({ origin, placement }: Plan, parent: Thing): Thing | undefined {
  return placement && make(parent.world, placement, parent, { origin });
}
