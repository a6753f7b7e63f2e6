import { plainWords } from "../../engine/core/readers.ts";
import type { World } from "../../engine/core/world.ts";
import { frontierSays } from "./frontier-sentences.ts";
import type { Geography } from "./geography.ts";
import type { Draw } from "./land/chance.ts";
import { compose } from "./phrases.ts";

/** Draws a name to fill in `{place}`. */
export function placeName(world: World, { settings }: Geography, draw: Draw): string {
  if (settings.places) return compose(draw, settings.places);
  // This too takes a draw, on which the rest of a room's words depend.
  return compose(draw, ["{name}"], { name: plainWords(world, frontierSays.place()) });
}
