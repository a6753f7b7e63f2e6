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
  ["cityguard", "mobiles", "3059 3060 3067 5434 5461 5462 5463 5482 7900", /guard|peacekeeper/],
  ["janitor", "mobiles", "1202 3061 3068", /janitor/],
  ["fido", "mobiles", "3062 3066", /fido/],
  ["snake", "mobiles", "4000 4001 4053 4102 5300 5301", /snake|asp|cobra|centipede/],
  ["thief", "mobiles", "2511 4103 5304 5305", /thief/],
  [
    "magic_user",
    "mobiles",
    `2501 2504 2507 2508 2510 2514 2515 2516 2517 2518 2520 2521 2522 2523 2524 2525 2526 2527 2528 2529
    2530 2531 2532 2533 2534 2536 2537 2538 2540 2541 2548 2549 2552 2553 2554 2556 2557 2559 2560 2562
    2564 4100 5010 5014 5103 5104 5107 5108 5200 5201 5209 5309 5311 5313 5314 5315 5316 5317 5421 5422
    5423 5424 5425 5426 5427 5428 5440 5455`,
    /\bmage\b|wizard|sorcer/,
  ],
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

/** With this many names that fit, the world is taken to be the stock one, where a SPEC flag will do in place of a name. */
const FITS_IN_STOCK_WORLD = 20;

export function stockAssignments(world: CircleWorld): Assignment[] {
  const candidates = [...HABITS, ...SERVICES].flatMap((stock) => candidatesFor(world, stock));
  const isStock = candidates.filter(({ fits }) => fits).length >= FITS_IN_STOCK_WORLD;
  return candidates.filter(({ fits, isMarked }) => fits || (isStock && isMarked));
}

/** A MUD names this room among its settings, and not with its procedures. */
export function donationRooms(world: CircleWorld): Assignment[] {
  return candidatesFor(world, ["donations", "rooms", "3063", /donat/]).filter(({ fits }) => fits);
}

function candidatesFor(
  world: CircleWorld,
  stock: Stock,
): (Assignment & { fits: boolean; isMarked: boolean })[] {
  const [procedure, holders, vnums, looks] = stock;
  const isHabit = HABITS.includes(stock);
  const keepers = new Set([...world.shops.values()].map(({ keeper }) => keeper));
  return vnums.split(/\s+/).flatMap((number) => {
    const record = world[holders].get(Number(number));
    if (!record || (isHabit && record.scripts.length > 0)) return [];
    const { vnum, at, name, flags } = record;
    const words = [name, ...("keywords" in record ? record.keywords : [])].join(" ");
    const isMarked = isHabit && flags.includes("SPEC") && !keepers.has(vnum);
    return { procedure, holders, vnum, at, isMarked, fits: looks.test(words.toLowerCase()) };
  });
}
