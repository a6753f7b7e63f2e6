import type { Way } from "hearthwild/protocol";
import { defineEvent, defineRequest } from "../../engine/core/events.ts";
import type { Thing } from "../../engine/core/thing.ts";

/** One move from room to room, as `Passing`, `Leaving` and `Arrived` tell of it. */
export interface Journey {
  readonly mover: Thing;
  /** Undefined for a character who is entering the world. */
  readonly from: Thing | undefined;
  readonly to: Thing;
  /** Absent for a teleport, as is `direction`. */
  readonly exit?: Thing;
  /** The direction of the exit, or its name. */
  readonly direction?: Way;
  /** How it goes: "walk", "teleport", or a ruleset's own word, such as "flee". */
  readonly manner: string;
}

/** The first question of a move. It asks the mover, the exit and what is in the exit. */
export const Passing = defineRequest<Journey>("passing");

/** The last question of a move, once nothing else stands in its way. It asks the room and its occupants. */
export const Leaving = defineRequest<Journey>("leaving");

/**
 * Someone is in the new room, but has not seen it or been seen. Only modules hear of it. One that
 * places the mover elsewhere ends the move.
 */
export const Entering = defineEvent<Journey>("entering");

/** Someone has come in. Tells the new room and its occupants, the mover among them. */
export const Arrived = defineEvent<Journey>("arrived");
