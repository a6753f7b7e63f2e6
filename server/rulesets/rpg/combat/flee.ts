import {
  asReason,
  canSee,
  defineSentences,
  destinationOf,
  type ExitBehavior,
  exitHeading,
  exitsOf,
  Player,
  type Thing,
  the,
  type Way,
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
export function flee(runner: Thing, way?: Way): string | undefined {
  const { world } = runner;
  const { random } = world;
  const exits = runner.parent ? exitsOf(runner.parent) : [];
  const ways = exits.filter((exit) =>
    way ? exit.state.direction === way : isWayOut(runner, exit),
  );
  if (ways.length === 0) return asReason(world, way ? fleeSays.noSuchWay() : fleeSays.nowhere());
  if (ticksUntilReady(runner, "flee") > 0) return asReason(world, fleeSays.offBalance());
  if (!random.chance(ESCAPE_PERCENT)) {
    startCooldown(runner, "flee", ROUND_TICKS);
    return asReason(world, fleeSays.failed());
  }

  runner.tell(fleeSays.youRun(), COMBAT_CHANNEL);
  const first = random.integer(0, ways.length - 1);
  let refusal: string | undefined;
  for (const exit of [...ways.slice(first), ...ways.slice(0, first)]) {
    const departure = fleeSays.flees({ runner: the(runner), direction: exitHeading(exit) });
    refusal = walk(runner, exit.state.direction, { manner: "flee", departure });
    if (refusal === undefined) break;
  }
  return refusal;
}

/** One that it can see. A creature keeps to its area, and to rooms that exist. */
function isWayOut(runner: Thing, exit: ExitBehavior): boolean {
  return (
    canSee(runner, exit.thing) && (runner.has(Player) || destinationOf(exit)?.area === runner.area)
  );
}
