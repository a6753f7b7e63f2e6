import { isDirection, type Way } from "hearthwild/protocol";
import { askTransfer } from "../../engine/core/containment.ts";
import { audienceOf } from "../../engine/core/events.ts";
import { languageOf } from "../../engine/core/readers.ts";
import { asReason } from "../../engine/core/reasons.ts";
import type { Thing } from "../../engine/core/thing.ts";
import { announce } from "../../engine/text/announce.ts";
import type { Message } from "../../engine/words/phrase.ts";
import { isCharacter } from "../characters/category.ts";
import { directionName } from "../space/directions.ts";
import { backOf, Exit, type ExitBehavior, exitToward, wayBack } from "../space/exit.ts";
import { exitHeading, isNoun } from "../space/exit-names.ts";
import { Places } from "../space/places.ts";
import { Room } from "../space/room.ts";
import { Arrived, Entering, type Journey, Leaving, Passing } from "../space/travel-events.ts";
import { showArrival } from "../views/arrival-view.ts";
import { travelSays } from "./travel-sentences.ts";

/** How a move is made, and what onlookers read of it. */
export interface MoveOptions {
  /** The exit that is taken, which has a say in the move. Without one, it is a teleport. */
  readonly exit?: Thing;
  /** What listeners see as the journey's `manner`. By default, "walk" or "teleport". */
  readonly manner?: string;
  /** What those left behind read, if they can see the mover. */
  readonly departure?: Message;
  /** What those in the new room read, if they can see the mover. */
  readonly arrival?: Message;
  /** Nobody reads a word of it, not even the new room's text. Panes and maps still follow. */
  readonly silent?: boolean;
  /** Asks nobody: for when the old place is about to vanish. */
  readonly force?: boolean;
}

/**
 * Takes the exit in a direction or of a name, unless something forbids it, as a locked door does.
 * @returns the reason, if it could not.
 *
 * @example
 * ```ts
 * const reason = walk(actor, "north", { departure: text`${actor} tiptoes north.` });
 * if (reason !== undefined) refuse(reason);
 * ```
 */
export function walk(
  mover: Thing,
  direction: Way,
  options: Omit<MoveOptions, "exit"> = {},
): string | undefined {
  const exit = mover.parent && exitToward(mover.parent, direction);
  const to = exit && mover.world.use(Places).reach(exit.state.to, mover);
  return to
    ? move(mover, to, { exit: exit.thing, ...options })
    : asReason(mover.world, travelSays.noWay());
}

/**
 * The one way from room to room, for walking, fleeing, teleporting and respawning alike. Everyone
 * is asked before anything changes.
 * @returns the reason, if someone refused.
 *
 * @example
 * ```ts
 * const reason = move(actor, startRoom(world), { arrival: text`${actor} steps out of the mist.` });
 * if (reason !== undefined) refuse(reason);
 * ```
 */
export function move(mover: Thing, to: Thing, options: MoveOptions = {}): string | undefined {
  const { exit, silent, manner = exit ? "walk" : "teleport" } = options;
  const from = mover.parent;
  const taken = exit?.find(Exit);
  const direction = taken?.state.direction;
  const journey: Journey = { mover, from, to, exit, direction, manner };

  const refusal = options.force ? undefined : ask(journey);
  if (refusal !== undefined) return refusal;
  // A listener of `Leaving` may have sent the mover elsewhere, which is then the end of this move.
  if (!mover.exists || mover.parent !== from) return undefined;

  const onlookers = { about: mover, except: [mover] };
  if (!silent) announce(from, options.departure ?? departure(mover, taken), onlookers);
  mover.placeIn(to);
  mover.world.events.publish(Entering, journey, []);
  if (!mover.exists || mover.parent !== to) return undefined;
  if (!silent) announce(to, options.arrival ?? arrival(mover, taken), onlookers);
  showArrival(mover, silent);
  mover.world.events.publish(Arrived, journey, [to, ...to.children]);
  return undefined;
}

/** Asks nobody. Someone who comes into a room is seen to, and sees it. */
export function sendTo(thing: Thing, place: Thing): void {
  if (thing.parent && isCharacter(thing) && place.has(Room)) move(thing, place, { force: true });
  else thing.placeIn(place);
}

function ask(journey: Journey): string | undefined {
  const { mover, from, to, exit } = journey;
  const { events } = mover.world;
  return (
    events.request(Passing, journey, exit ? [mover, ...audienceOf(exit, "SelfDown")] : [mover]) ??
    askTransfer(mover, to) ??
    (from && events.request(Leaving, journey, [from, ...from.children]))
  );
}

function departure(mover: Thing, exit: ExitBehavior | undefined): Message {
  if (!exit) return travelSays.vanishes({ mover });
  const { direction } = exit.state;
  if (direction === "up") return travelSays.leavesUp({ mover });
  if (direction === "down") return travelSays.leavesDown({ mover });
  const isAdverb = !isDirection(direction) && !isNoun(languageOf(mover.world), direction);
  return travelSays[isAdverb ? "goes" : "leaves"]({ mover, direction: exitHeading(exit) });
}

function arrival(mover: Thing, exit: ExitBehavior | undefined): Message {
  if (!exit) return travelSays.appears({ mover });
  const side = backOf(exit.state);
  if (side === "down") return travelSays.arrivesFromBelow({ mover });
  if (side === "up") return travelSays.arrivesFromAbove({ mover });
  if (isDirection(side)) return travelSays.arrives({ mover, direction: directionName(side) });
  const named = [wayBack(exit), exit].find(
    (end) => end && isNoun(languageOf(mover.world), end.state.direction),
  );
  return named
    ? travelSays.arrivesByName({ mover, direction: exitHeading(named) })
    : travelSays.arrivesSomehow({ mover });
}
