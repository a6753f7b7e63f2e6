import type { Thing } from "hearthwild";
import { type Fact, factOf, hasBit, setFact } from "../../facts/facts.ts";
import { vnumIn, vnumOf } from "../../numbers/vnums.ts";
import type { Run } from "../core/run.ts";
import { scriptKeysOf } from "../core/scripted.ts";
import { idOf } from "../core/targets.ts";
import { variableOf } from "../core/variables.ts";
import { entryOf, toInteger } from "../language/values.ts";

/** A Thing becomes its uid, a truth 1 or 0, and nothing an empty text. */
export type Value = string | number | boolean | Thing | undefined;

/** Reads a field. Many first change it, if they are given an argument. */
export type Field<Subject = Thing> = (subject: Subject, argument: string, run: Run) => Value;
export type Fields<Subject = Thing> = Readonly<Record<string, Field<Subject>>>;

export const COMMON_FIELDS: Fields = {
  id: idOf,
  vnum(thing, argument) {
    const vnum = vnumOf(thing) ?? -1;
    return argument === "" ? vnum : vnum === toInteger(argument);
  },
  hasattached: (thing, vnum) => scriptKeysOf(thing).some((key) => vnumIn(key) === toInteger(vnum)),
  varexists: (thing, name, run) => variableOf(thing, name, run.progress.context) !== undefined,
};

/** A field whose argument is added to it. */
export function adding(fact: Fact, least = Number.NEGATIVE_INFINITY): Field {
  return (thing, argument) => {
    if (argument !== "")
      setFact(thing, fact, Math.max(least, factOf(thing, fact) + toInteger(argument)));
    return factOf(thing, fact);
  };
}

/** A field whose argument replaces it. */
export function setting(fact: Fact, least: number, most: number): Field {
  return (thing, argument) => {
    if (argument !== "") setFact(thing, fact, Math.min(most, Math.max(least, toInteger(argument))));
    return factOf(thing, fact);
  };
}

/** What scripts call a flag, where that is more than the files' name with an underscore in it. */
const SHORTENED: Readonly<Record<string, string>> = {
  aggr: "aggressive",
  nosummn: "nosummon",
  hcrsh: "house-crash",
  questitem: "quest",
};

/** Tests a flag by the name that scripts have for it, such as `NO_MOB` or `STAY-ZONE`. */
export function hasNamedBit(thing: Thing, name: string): boolean {
  const joined = name.toLowerCase().replace(/[^a-z]/g, "");
  return hasBit(thing, name) || hasBit(thing, entryOf(SHORTENED, joined) ?? joined);
}

export function after(thing: Thing, things: readonly Thing[]): Thing | undefined {
  return things[things.indexOf(thing) + 1];
}
