import { canSee, exitsOf, isCharacter, type Thing } from "hearthwild";
import { timeIn } from "hearthwild/kits";
import { vnumOf } from "../../numbers/vnums.ts";
import type { Run } from "../core/run.ts";
import { charactersIn, findRoom, hereOf } from "../core/targets.ts";
import { variableOf } from "../core/variables.ts";
import { toInteger } from "../language/values.ts";
import { countAmong } from "./counting.ts";
import type { Value } from "./field.ts";

type Special = (run: Run, field: string, argument: string) => Value;

/** The variables whose fields are about the world, such as `%random.6%`. */
export const SPECIAL_VARIABLES: Readonly<Record<string, Special>> = {
  random,
  global(run, name) {
    const room = voidOf(run);
    return room && variableOf(room, name);
  },
  time({ world }, unit) {
    const moment = timeIn(world);
    const known = (["hour", "day", "month", "year"] as const).find((each) => each === unit);
    return known && moment[known];
  },
  people: (run, vnum) => peopleIn(run, vnum).length,
  findmob: (run, vnum, mobile) =>
    peopleIn(run, vnum).filter((each) => (vnumOf(each) ?? -1) === toInteger(mobile)).length,
  findobj(run, vnum, what) {
    const room = findRoom(run, vnum);
    return room ? countAmong(room, what) : 0;
  },
  // No bonus is ever on.
  happyhour: () => 0,
};

/** Room 0 holds the variables of the whole world. */
export function voidOf(run: Run): Thing | undefined {
  return findRoom(run, "0");
}

function peopleIn(run: Run, vnum: string): Thing[] {
  const room = findRoom(run, vnum);
  return room ? charactersIn(room) : [];
}

function random(run: Run, what: string): Value {
  const { self, world } = run;
  const here = hereOf(run);
  if (what === "dir") return here && world.random.pick(exitsOf(here))?.state.direction;
  if (what !== "char") return toInteger(what) > 0 ? world.random.integer(1, toInteger(what)) : 0;
  const isSeen = (other: Thing): boolean => !isCharacter(self) || canSee(self, other);
  const others = here ? charactersIn(here).filter((each) => each !== self && isSeen(each)) : [];
  return world.random.pick(others);
}
