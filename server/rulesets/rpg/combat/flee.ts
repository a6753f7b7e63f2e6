import {
  asReason,
  canSee,
  type Direction,
  defineSentences,
  destinationOf,
  directionName,
  exitsOf,
  Player,
  type Thing,
  the,
  walk,
} from "hearthwild";
import { ROUND_TICKS } from "../body/fighting.ts";
import { COMBAT_CHANNEL } from "../narration/narrate.ts";
import { startCooldown, ticksUntilReady } from "./cooldowns.ts";

export const fleeSays = defineSentences("rpg.flee", {
  noFight: "You are not fighting anything.",
  whichWay: "Flee which way?",
  nowhere: "There is nowhere to run!",
  noSuchWay: "There is no way out that way!",
  offBalance: "You are still off balance.",
  failed: "You look for an opening, and find none. Try again in a moment!",
  youRun: "You turn to run!",
  flees: "{runner} flees {direction}!",
  advised: "<warning>You can't take much more. It may be time to `flee`.</warning>",
});

const ESCAPE_PERCENT = 75;

/** Runs by the given exit, or by any that lets it through. @returns the reason, if it is still here. */
export function flee(runner: Thing, way?: Direction): string | undefined {
  const { world } = runner;
  const { random } = world;
  const ways = way ? [way] : waysOut(runner);
  if (ways.length === 0) return asReason(world, fleeSays.nowhere());
  if (way && runner.parent && !exitsOf(runner.parent).some(({ state }) => state.direction === way))
    return asReason(world, fleeSays.noSuchWay());
  if (ticksUntilReady(runner, "flee") > 0) return asReason(world, fleeSays.offBalance());
  if (!random.chance(ESCAPE_PERCENT)) {
    startCooldown(runner, "flee", ROUND_TICKS);
    return asReason(world, fleeSays.failed());
  }

  runner.tell(fleeSays.youRun(), COMBAT_CHANNEL);
  const first = random.integer(0, ways.length - 1);
  let refusal: string | undefined;
  for (const direction of [...ways.slice(first), ...ways.slice(0, first)]) {
    const departure = fleeSays.flees({ runner: the(runner), direction: directionName(direction) });
    refusal = walk(runner, direction, { manner: "flee", departure });
    if (refusal === undefined) break;
  }
  return refusal;
}

/** Those that it can see. A creature keeps to its area, and to rooms that exist. */
function waysOut(runner: Thing): Direction[] {
  return (runner.parent ? exitsOf(runner.parent) : [])
    .filter((exit) => canSee(runner, exit.thing))
    .filter((exit) => runner.has(Player) || destinationOf(exit)?.area === runner.area)
    .map((exit) => exit.state.direction);
}
