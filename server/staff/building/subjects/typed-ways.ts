import { isDirection, parseWay, type Way } from "hearthwild/protocol";
import { Vocabulary } from "../../../engine/compiler/compiler.ts";
import { refuse } from "../../../engine/core/refusal.ts";
import type { Thing } from "../../../engine/core/thing.ts";
import type { World } from "../../../engine/core/world.ts";
import { faultOfWay } from "../../../engine/schema/way.ts";
import { clashOfExitName } from "../../../features/checking/exit-names.ts";
import { exitToward, oppositeOf } from "../../../features/space/exit.ts";

/** An exit that is yet to be made. */
export interface NewWay {
  readonly direction: Way;
  /** Undefined if it is to have no way back. */
  readonly back: Way | undefined;
}

const NO_WAY =
  "Name a direction first: one of the eight compass points, up or down. Or give the exit a name, in lower case.";

/** Splits off the first word, or all that is in double quotes. */
function firstTerm(args: string): [term: string, rest: string] {
  const [, quoted, word = "", rest = ""] = /^\s*(?:"([^"]*)"|(\S+))\s*(.*)$/s.exec(args) ?? [];
  return [quoted ?? word, rest];
}

/** Reads `north`, `gangplank`, `gangplank/ashore` or `"rope ladder/down"` from the start of a line. */
export function readNewWay(world: World, args: string): [way: NewWay, rest: string] {
  const [term, rest] = firstTerm(args);
  const [direction = "", back, more] = term.split("/").map((typed) => newWay(world, typed));
  if (more !== undefined) refuse("An exit has one way back, as in: gangplank/ashore");
  return [{ direction, back: back ?? oppositeOf(direction) }, rest];
}

function newWay(world: World, typed: string): Way {
  const way = parseWay(typed);
  // "@dig The Old Well" lacks a direction, and does not ask for an exit called "the".
  if (way === "" || (!isDirection(way) && typed !== typed.toLowerCase())) refuse(NO_WAY);
  const fault = faultOfWay(typed) ?? clashOfExitName(world.use(Vocabulary), way);
  return fault === undefined ? way : refuse(fault);
}

/** Reads an exit of a room from the start of a line. A name of several words needs no quotes. */
export function readWay(room: Thing, args: string): [way: Way, rest: string] {
  const words = args.trim().split(/\s+/);
  for (let count = Math.min(words.length, 6); count > 1; count -= 1) {
    const way = parseWay(words.slice(0, count).join(" "));
    if (!isDirection(way) && exitToward(room, way)) return [way, words.slice(count).join(" ")];
  }
  const [term, rest] = firstTerm(args);
  const way = parseWay(term);
  return isDirection(way) || exitToward(room, way)
    ? [way, rest]
    : refuse("Name a direction first, or an exit of this room.");
}

/** What a room declares for a new exit. */
export function specOf(
  { direction, back }: NewWay,
  to: string,
): { to: string; back?: Way; oneWay?: true } {
  if (back === oppositeOf(direction)) return { to };
  return back === undefined ? { to, oneWay: true } : { to, back };
}
