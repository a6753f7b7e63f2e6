// What CircleMUD 3 and tbaMUD assign as they come, for a world that is imported without its code.

import type { Holders } from "../../circle/procedures/table/table.ts";
import type { Assignment, BoardLevels, GuildDoor } from "../read/assignments.ts";
import type { CircleWorld } from "../read/circle-world.ts";

/** The last is what the name or the keywords must have in them, since another world may use the number for something else. */
type Stock = readonly [procedure: string, holders: Holders, vnums: string, looks: RegExp];

const SERVICES: readonly Stock[] = [
  ["gen_board", "objects", "1226 1227 1228 3096 3097 3098 3099", /board/],
  [
    "bank",
    "objects",
    "115 334 336 3034 3036 3907 10640 10751 25758",
    /bank|teller|\batm\b|cashcard/,
  ],
  ["postmaster", "mobiles", "110 1201 3010 10412 10719 25710 27164 30128 31510", /post|mail/],
  ["receptionist", "mobiles", "1200 3005 5404 27713 27730", /reception|innkeeper/],
  ["cryogenicist", "mobiles", "3095", /cryo/],
  ["pet_shops", "rooms", "3031 10738 23281 25722 27155 27616 31523", /\bpets?\b|petshop/],
  [
    "guild",
    "mobiles",
    `120 121 122 123 2556 2559 2562 2564 2800 3020 3021 3022 3023 5400 5401 5402 5403 11518 25720 25721
    25722 25723 25726 25732 27572 27573 27574 27575 27721 29204 29227 31601 31603 31605 31607 31609 31611
    31639 31641`,
    /guild|master|mistress|trainer|teacher/,
  ],
];

/** tbaMUD does these with scripts, so they are only for a record that has none. */
const HABITS: readonly Stock[] = [
  ["dump", "rooms", "3030", /dump/],
  ["puff", "mobiles", "1", /puff/],
  ["guild_guard", "mobiles", "3024 3025 3026 3027", /guard|sorcerer|knight|assassin/],
  ["cityguard", "mobiles", "3059 3060 3067 7900", /guard|peacekeeper/],
  ["janitor", "mobiles", "1202 3061 3068", /janitor/],
  ["fido", "mobiles", "3062 3066", /fido/],
  ["snake", "mobiles", "4000 4001 4053 4102 5300 5301", /snake|asp|cobra|centipede/],
  ["thief", "mobiles", "4103 5304 5305", /thief/],
  ["magic_user", "mobiles", "4100", /mage/],
  ["mayor", "mobiles", "3105", /mayor/],
];

export const STOCK_BOARDS: ReadonlyMap<number, BoardLevels> = new Map([
  [3097, { read: "LVL_IMMORT", write: "LVL_GRGOD" }],
  [3098, { read: "LVL_IMMORT", write: "LVL_IMMORT" }],
]);

export const STOCK_DOORS: readonly GuildDoor[] = [
  { admits: "CLASS_MAGIC_USER", room: 3017, direction: "south" },
  { admits: "CLASS_CLERIC", room: 3004, direction: "north" },
  { admits: "CLASS_THIEF", room: 3027, direction: "east" },
  { admits: "CLASS_WARRIOR", room: 3021, direction: "east" },
];

export function stockAssignments(world: CircleWorld): Assignment[] {
  return [...SERVICES, ...HABITS].flatMap((stock) => {
    const [procedure, holders, vnums, looks] = stock;
    return vnums.split(/\s+/).flatMap((number) => {
      const record = world[holders].get(Number(number));
      if (!record || (HABITS.includes(stock) && record.scripts.length > 0)) return [];
      const words = [record.name, ...("keywords" in record ? record.keywords : [])].join(" ");
      return looks.test(words.toLowerCase())
        ? { procedure, holders, vnum: record.vnum, at: record.at }
        : [];
    });
  });
}
