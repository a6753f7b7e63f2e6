import {
  clearFlag,
  doorOf,
  type ExitBehavior,
  exitToChange,
  flagValue,
  hangDoor,
  Lockable,
  leadExit,
  parseDirection,
  setFlag,
  takeDownDoor,
} from "hearthwild";
import { Pickable } from "hearthwild/kits";
import { DIRECTIONS } from "../../facts/directions.ts";
import { flagFor } from "../../facts/facts.ts";
import { PICKING } from "../../facts/picking.ts";
import { kindNumbered } from "../../numbers/vnums.ts";
import { uncoloured } from "../../text/colour.ts";
import { nextArgument, roomNamed } from "../core/arguments.ts";
import type { Run } from "../core/run.ts";
import { firstStartingWith, isNumber, toInteger } from "../language/values.ts";

/** In the order of their bits. */
const FLAGS = ["door", "closed", "locked", "pickproof"] as const;

/** A script may give these before the flag that makes a door, so the exit keeps them. */
const [NAME, KEY] = [flagFor("door-name"), flagFor("door-key")];
const LONGEST_NAME = 100;

/** In the order in which they answer to a shortened word. */
const FIELDS: Readonly<Record<string, (exit: ExitBehavior, value: string, run: Run) => void>> = {
  purge(exit) {
    leadExit(exit, undefined);
    takeDownDoor(exit);
    exit.thing.description = "";
    for (const flag of [NAME, KEY]) clearFlag(exit.thing, flag);
  },
  description(exit, words) {
    exit.thing.description = uncoloured(words);
  },
  flags: setFlags,
  key: (exit, vnum) => note(exit, `${KEY}=${toInteger(vnum)}`),
  name: (exit, words) => note(exit, `${NAME}=${words.replace(/\s+/g, " ").slice(0, LONGEST_NAME)}`),
  room: (exit, vnum, run) => leadExit(exit, roomNamed(run, nextArgument(vnum)[0])),
};

/** `door ROOM DIRECTION FIELD [VALUE]` changes one side of a way. */
export function door(run: Run, args: string): void {
  const [where, afterRoom] = nextArgument(args);
  const [way, afterWay] = nextArgument(afterRoom);
  const [field, value] = nextArgument(afterWay);
  const direction = parseDirection(firstStartingWith(way, DIRECTIONS) ?? way);
  const name = firstStartingWith(field, Object.keys(FIELDS));
  const room = direction && name && roomNamed(run, where);
  if (room) FIELDS[name]?.(exitToChange(room, direction), value.trim(), run);
  // Not for players, but for builders.
  else run.complain("Give a room, a direction, and purge, description, flags, key, name or room.");
}

function setFlags(exit: ExitBehavior, written: string): void {
  const has = (flag: (typeof FLAGS)[number]): boolean => {
    const bit = FLAGS.indexOf(flag);
    return isNumber(written)
      ? (toInteger(written) & (1 << bit)) !== 0
      : written.includes("abcd".charAt(bit));
  };
  const closed = has("closed");
  if (closed || has("door")) {
    const door = hangDoor(exit);
    // What is closed and is no door cannot be opened.
    door.find(Lockable)?.update({ closed, locked: closed && (has("locked") || !has("door")) });
    const pickable = door.find(Pickable);
    if (has("pickproof") || !has("door")) {
      if (pickable) door.detach(pickable);
    } else if (!pickable) door.attach(Pickable, PICKING);
    fitDoor(exit);
  } else takeDownDoor(exit);
}

function note(exit: ExitBehavior, flag: string): void {
  setFlag(exit.thing, flag);
  if (doorOf(exit.thing)) fitDoor(exit);
}

function fitDoor(exit: ExitBehavior): void {
  const keywords = flagValue(exit.thing, NAME)?.match(/\S+/g);
  // Not for players: it is the builder's word, named as the importer names a door.
  const door = hangDoor(exit, keywords ? { name: `the ${keywords[0]}`, keywords } : {});
  const vnum = flagValue(exit.thing, KEY);
  if (vnum !== undefined)
    door.find(Lockable)?.update({ key: kindNumbered(exit.world, "object", Number(vnum)) });
}
