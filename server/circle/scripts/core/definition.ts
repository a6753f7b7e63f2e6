import { type DefinitionType, definitionsIn, type World, z } from "hearthwild";
import { vnumIn } from "../../numbers/vnums.ts";

export const SORTS = ["mobile", "object", "room"] as const;
export type Sort = (typeof SORTS)[number];

/** What sets a script off, by its letter in the old files. */
export const TRIGGER_TYPES = {
  mobile: {
    ...{ a: "global", b: "random", c: "command", d: "speech", e: "act", f: "death", g: "greet" },
    ...{ h: "greet-all", i: "entry", j: "receive", k: "fight", l: "hit-percent", m: "bribe" },
    ...{ n: "load", o: "memory", p: "cast", q: "leave", r: "door", t: "time", u: "damage" },
  },
  object: {
    ...{ a: "global", b: "random", c: "command", f: "timer", g: "get", h: "drop", i: "give" },
    ...{ j: "wear", l: "remove", n: "load", p: "cast", q: "leave", s: "consume", t: "time" },
  },
  room: {
    ...{ a: "global", b: "random", c: "command", d: "speech", f: "reset", g: "enter", h: "drop" },
    ...{ p: "cast", q: "leave", r: "door", s: "login", t: "time" },
  },
} as const satisfies Record<Sort, Record<string, string>>;

type ValueOf<T> = T extends object ? T[keyof T] : never;
export type TriggerType = ValueOf<(typeof TRIGGER_TYPES)[Sort]>;

const ALL_TYPES = [...new Set(SORTS.flatMap((sort) => Object.values(TRIGGER_TYPES[sort])))];
const LONGEST_CODE = 50_000;

const script = z.strictObject({
  name: z.string().optional().describe("What builders call it"),
  for: z.enum(SORTS).describe("What it is written for"),
  on: z.array(z.enum(ALL_TYPES)).describe("What sets it off"),
  number: z.int().default(100).describe("Its numeric argument, which is mostly a percentage"),
  argument: z.string().default("").describe("The command, words or phrase that it waits for"),
  code: z
    .string()
    .max(LONGEST_CODE)
    .describe("Its lines, in the DG Scripts language")
    .meta({ contentMediaType: "text/x-dg-script" }),
});

export type Script = z.output<typeof script>;

export const DgScripts: DefinitionType<Script> = {
  name: "dg-script",
  section: "dgScripts",
  schema: script,
};

/** The key of a script, by its vnum. */
export function scriptNumbered(world: World, vnum: number): string | undefined {
  return [...definitionsIn(world, DgScripts).keys()].find((key) => vnumIn(key) === vnum);
}
