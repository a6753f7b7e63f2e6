import { Refusal } from "../../engine/core/refusal.ts";
import type { Thing } from "../../engine/core/thing.ts";
import { matchSays } from "./matching-sentences.ts";
import { LinesInHand } from "./mentions.ts";

/** How many Things one line may go through again, for its lists, places and other readings. */
const ALLOWANCE = 20_000;
/** So that even in the largest hoard, a line may name a few things and where they are. */
const FEWEST_PASSES = 5;

/** The refusal for a line that has used up its allowance. No other reading of it is tried. */
export class TooTangled extends Refusal {}

/** Notes one more pass through some Things. A plain name needs none, so it is never refused. */
export function countPass(actor: Thing, things: number): void {
  const line = actor.world.use(LinesInHand).get(actor);
  if (!line) return;
  line.effort += Math.min(things, ALLOWANCE / FEWEST_PASSES);
  if (line.effort > ALLOWANCE) throw new TooTangled(matchSays.tooTangled());
}
