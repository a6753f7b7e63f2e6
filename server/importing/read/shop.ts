import { type Cursor, leadingNumbers } from "./cursor.ts";
import { readFlags, table } from "./flags.ts";
import { passOverFields } from "./leftovers.ts";
import { ITEM_TYPES } from "./object.ts";
import { oneLine } from "./prose.ts";
import { HEAD_OR_END, type Numbered, type RecordFormat, readTrailer } from "./records.ts";

export interface CircleShop extends Numbered {
  readonly stock: readonly number[];
  readonly markup: number;
  readonly pays: number;
  /** Item types, each perhaps narrowed by keywords. */
  readonly buys: readonly { readonly type: string; readonly keywords: string }[];
  readonly messages: readonly string[];
  /** Its keeper makes a scene when a customer cannot pay. */
  readonly hasTemper: boolean;
  readonly flags: readonly string[];
  readonly keeper: number;
  /** A bit for each alignment and class that it turns away. */
  readonly refused: number;
  readonly rooms: readonly number[];
  /** When it opens and closes, twice over. */
  readonly hours: readonly number[];
}

const MESSAGES = 7;
const OLD_LIST_LENGTH = 5;
const FLAGS = table("WILL_FIGHT USES_BANK UNLIMITED_CASH");
const TEMPERS = [0, 1];

/** Reads a shop file's heading. Lists end with -1 if it says v3.0 or later, and are of a fixed length if not. */
export function shopFormat(cursor: Cursor): RecordFormat<CircleShop> {
  const heading = HEAD_OR_END.test(cursor.peek() ?? "$") ? "" : cursor.line("a heading");
  return { noun: "shop", read: (_, head) => readShop(cursor, head, !/v[3-9]/.test(heading)) };
}

function readShop(cursor: Cursor, head: Numbered, isOld: boolean): CircleShop {
  const list = <T>(
    oldLength: number,
    expected: string,
    parse: (line: string) => T | undefined,
  ): T[] => {
    const entries: T[] = [];
    for (let read = 0; !isOld || read < oldLength; read += 1) {
      const line = cursor.line(expected);
      if (!line.startsWith("-1")) entries.push(parse(line) ?? cursor.unexpected(expected));
      else if (!isOld) break;
    }
    return entries;
  };
  const number = (expected: string): number => {
    const [first = 0, ...rest] = cursor.numbers(expected, 1);
    passOverFields(cursor, "Shops", `after ${expected}`, rest);
    return first;
  };
  const vnumIn = (line: string): number | undefined => leadingNumbers(line)[0];

  const stock = list(OLD_LIST_LENGTH, "an object to sell, or -1", vnumIn);
  const [markup, pays] = [readRate(cursor), readRate(cursor)];
  const buys = list(OLD_LIST_LENGTH, "an item type to buy, or -1", (line) =>
    tradeIn(cursor, line),
  ).flat();
  const messages = Array.from({ length: MESSAGES }, () =>
    oneLine(cursor.text("one of the keeper's seven messages")),
  );
  const hasTemper = TEMPERS.includes(number("the keeper's temper"));
  const flags = readFlags(cursor, cursor.fields("the shop's flags", 1).slice(0, 1), FLAGS);
  const keeper = number("the keeper");
  const refused = number("whom the shop refuses");
  const rooms = list(1, "a room, or -1", vnumIn);
  const hours = [1, 2, 3, 4].map(() => number("an hour"));
  readTrailer(cursor, "Shops");
  const terms = { markup, pays, buys, refused, rooms, hours };
  return { ...head, ...terms, stock, messages, hasTemper, flags, keeper };
}

function readRate(cursor: Cursor): number {
  const expected = "a rate of profit, such as 1.15";
  return Number(
    /^(\d+\.?\d*|\.\d+)(?![\d,.])/.exec(cursor.line(expected))?.[0] ?? cursor.unexpected(expected),
  );
}

/** A type by number or by name, then any keywords, then any remark after a semicolon. */
function tradeIn({ ledger, at }: Cursor, line: string): CircleShop["buys"] | undefined {
  const written = line.toLowerCase().replace("liq container", "drink");
  const [, name = "", keywords = ""] = /^(\d+|[a-z]+2?)([^;]*)/.exec(written) ?? [];
  const type = /^\d/.test(name)
    ? ITEM_TYPES[Number(name)]
    : ITEM_TYPES.find((known) => known === name);
  if (type) return [{ type, keywords: keywords.trim() }];
  if (!name) return undefined;
  ledger.omitEach("Shops: item types that Circle does not have", at, [`type ${name}`]);
  return [];
}
