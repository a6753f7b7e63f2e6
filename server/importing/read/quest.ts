import type { Cursor } from "./cursor.ts";
import { readFlags, table } from "./flags.ts";
import { oneLine, reflow } from "./prose.ts";
import { type Numbered, omitRecords, readRecords } from "./records.ts";

const TYPES = table("find-object find-room find-mobile kill save return-object clear-room");
/** Both stand for "none". */
const NONE = [-1, 65535];

export interface CircleQuest extends Numbered {
  readonly name: string;
  readonly info: string;
  readonly done: string;
  readonly quit: string;
  readonly type: string | undefined;
  readonly isRepeatable: boolean;
  readonly points: number;
  readonly penalty: number;
  readonly levels: { readonly min: number; readonly max: number };
  /** In hours of the MUD's day. */
  readonly hours: number;
  readonly quantity: number;
  readonly gold: number;
  readonly experience: number;
  // The rest are vnums.
  readonly master: number | undefined;
  readonly target: number | undefined;
  readonly previous: number | undefined;
  readonly next: number | undefined;
  readonly prerequisite: number | undefined;
  readonly receiver: number | undefined;
  readonly prize: number | undefined;
}

/** What the lines of numbers hold, by the length of the first. tbaMUD has 7, and the patch that it grew from has 6. */
const LAYOUTS: Readonly<Record<number, readonly string[]>> = {
  6: ["type master flags target experience next", "receiver"],
  7: [
    "type master flags target previous next prerequisite",
    "points penalty min max hours receiver quantity",
    "gold experience prize",
  ],
  11: ["type master flags target min max experience gold points prize next", "receiver"],
};
const NUMBERS = /^-?\d+\s+-?\d+\s+\w+(\s+-?\d+)+$/;

/** Some forks keep quests of a wholly different sort in files of the same name. */
export function readQuests(cursor: Cursor, found: Map<number, CircleQuest>): void {
  const { position } = cursor;
  const isEmpty = !cursor.peek()?.startsWith("#");
  if (!isEmpty) cursor.line("a quest");
  const isOurs = isEmpty || cursor.peek()?.includes("~");
  cursor.position = position;
  if (isOurs) readRecords(cursor, { noun: "quest", read: readQuest }, found);
  else omitRecords(cursor, "Quests: those of another system than tbaMUD's", "quest");
}

function readQuest(cursor: Cursor, head: Numbered): CircleQuest {
  const title = oneLine(cursor.text("the quest's name"));
  const description = oneLine(cursor.text("the quest's description"));
  const message = (deed: string): string =>
    reflow(cursor.text(`the message for ${deed} the quest`)).replace(/^undefined$/, "");
  const [info, done] = [message("accepting"), message("completing")];
  const quit = NUMBERS.test(cursor.peek() ?? "") ? "" : message("leaving");

  const links = "a type, a questmaster, flags, a target, two quests and a prerequisite";
  const fields = cursor.fields(links, 6);
  const layout = LAYOUTS[fields.length] ?? cursor.unexpected(links);
  const flags = readFlags(cursor, fields.slice(2, 3), ["REPEATABLE"]);
  const values = new Map<string, number | undefined>();
  for (const [index, line] of layout.entries()) {
    const names = table(line);
    const numbers =
      index === 0
        ? fields.with(2, "0").map((field) => cursor.integer(field, links))
        : cursor.numbers(`numbers for ${names.join(", ")}`, names.length);
    for (const [at, name] of names.entries()) values.set(name, numbers[at]);
  }
  if (!cursor.line("a closing S").startsWith("S")) cursor.unexpected("a closing S");

  const number = (name: string): number => values.get(name) ?? 0;
  const vnum = (name: string): number | undefined =>
    NONE.includes(values.get(name) ?? -1) ? undefined : values.get(name);
  return {
    ...head,
    name: title || description || `Quest ${head.vnum}`,
    info,
    done,
    quit,
    type: TYPES[number("type")],
    isRepeatable: flags.includes("REPEATABLE"),
    points: number("points"),
    penalty: number("penalty"),
    levels: { min: number("min"), max: number("max") },
    hours: number("hours"),
    quantity: number("quantity"),
    gold: number("gold"),
    experience: number("experience"),
    master: vnum("master"),
    target: vnum("target"),
    previous: vnum("previous"),
    next: vnum("next"),
    prerequisite: vnum("prerequisite"),
    receiver: vnum("receiver"),
    prize: vnum("prize") || undefined,
  };
}
