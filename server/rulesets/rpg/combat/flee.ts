import {
  type Direction,
  destinationOf,
  exitsOf,
  Player,
  type Thing,
  text,
  the,
  walk,
} from "hearthwild";
import { ROUND_TICKS } from "../body/fighting.ts";
import { COMBAT_CHANNEL } from "../narration/narrate.ts";
import { startCooldown, ticksUntilReady } from "./cooldowns.ts";

const ESCAPE_PERCENT = 75;

/** Runs by the given exit, or by any that lets it through. @returns the reason, if it is still here. */
export function flee(runner: Thing, way?: Direction): string | undefined {
  const { random } = runner.world;
  const ways = way ? [way] : waysOut(runner);
  if (ways.length === 0) return "There is nowhere to run!";
  if (ticksUntilReady(runner, "flee") > 0) return "You are still off balance.";
  if (!random.chance(ESCAPE_PERCENT)) {
    startCooldown(runner, "flee", ROUND_TICKS);
    return "You look for an opening, and find none. Try again in a moment!";
  }

  runner.tell("You turn to run!", COMBAT_CHANNEL);
  const first = random.integer(0, ways.length - 1);
  let refusal: string | undefined;
  for (const direction of [...ways.slice(first), ...ways.slice(0, first)]) {
    const departure = text`${the(runner)} flees ${direction}!`;
    refusal = walk(runner, direction, { manner: "flee", departure });
    if (refusal === undefined) break;
  }
  return refusal;
}

/** A creature keeps to its area, and to rooms that exist. */
function waysOut(runner: Thing): Direction[] {
  return (runner.parent ? exitsOf(runner.parent) : [])
    .filter((exit) => runner.has(Player) || destinationOf(exit)?.area === runner.area)
    .map((exit) => exit.state.direction);
}
