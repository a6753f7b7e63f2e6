import { CUSTOMERS, Keeper } from "../../circle/mobiles/keeper.ts";
import type { CircleMobile } from "../read/mobile.ts";
import type { CircleObject } from "../read/object.ts";
import type { CircleShop } from "../read/shop.ts";
import { kindOfType } from "./common-area.ts";
import { type Conversion, clamp, those, unlessEmpty, type Yaml } from "./conversion.ts";

export interface ConvertedShop {
  readonly stock: readonly CircleObject[];
  /** Its keeper's. */
  readonly behaviors: Yaml;
  readonly isProtected: boolean;
}

const USUAL_FUNDS = 1000;
const UNLIMITED_FUNDS = 999_999_999;
const HIGHEST_RATE = 1000;
const LONGEST_TEXT = 500;
const LAST_HOUR = 23;

/** The occasions of a shop's `says`, in the order of a keeper's messages. */
const OCCASIONS = [
  "noSuchWare",
  "notCarried",
  "unwanted",
  "cannotAfford",
  "tooDear",
  "bought",
  "sold",
];

/** Each shop, by its keeper. */
export function convertShops(conversion: Conversion): Map<CircleMobile, ConvertedShop> {
  const { world, ledger } = conversion;
  const shops = new Map<CircleMobile, ConvertedShop>();
  for (const shop of world.shops.values()) {
    const keeper = conversion.follow("mobiles", shop.keeper, "shops' keepers", shop.at);
    if (!keeper) continue;
    const earlier = shops.get(keeper);
    if (earlier) ledger.omit("Shops: their keeper has one already", shop.at, keeper.name);
    // A keeper trades only in its first shop, but any of them protects it.
    const isProtected = earlier?.isProtected || !shop.flags.includes("WILL_FIGHT");
    shops.set(keeper, { ...(earlier ?? convertShop(conversion, shop, keeper)), isProtected });
  }
  return shops;
}

function convertShop(
  conversion: Conversion,
  shop: CircleShop,
  keeper: CircleMobile,
): Omit<ConvertedShop, "isProtected"> {
  const { ledger, directory } = conversion;
  // Circle offers the last of them first, which decides what a shared keyword buys.
  const stock = [...new Set(shop.stock)]
    .reverse()
    .flatMap((vnum) => conversion.follow("objects", vnum, "shops' stock", shop.at) ?? []);
  ledger.omitEach("Shops: fields", shop.at, those({ temper: shop.hasTemper }));
  const funds = shop.flags.includes("UNLIMITED_CASH") ? UNLIMITED_FUNDS : clamp(keeper.gold, 0);
  const trade = {
    stock: unlessEmpty(stock.map((object) => directory.reference(object, keeper))),
    buys: [...new Set(shop.buys.map(({ type }) => kindOfType(type)))],
    markup: clamp(shop.markup, 0, HIGHEST_RATE),
    pays: clamp(shop.pays, 0, HIGHEST_RATE),
    funds: funds > USUAL_FUNDS ? funds : undefined,
    says: unlessEmpty(
      Object.fromEntries(OCCASIONS.map((occasion, at) => [occasion, remarkIn(shop.messages[at])])),
    ),
  };
  return { stock, behaviors: { shop: trade, [Keeper.name]: termsOf(shop) } };
}

/** A message starts with `%s`, which only says whom it is told to. */
function remarkIn(message = ""): string | undefined {
  const words = message
    .replace(/^%s[,:]?\s*/, "")
    .replace(/%(d|%)/g, (_, code) => (code === "d" ? "{gold}" : "%"));
  return words.slice(0, LONGEST_TEXT) || undefined;
}

function termsOf({ rooms, hours, refused, buys }: CircleShop): Yaml {
  const unconditional = buys.filter(({ keywords }) => keywords === "").map(({ type }) => type);
  const only = buys
    .filter(({ type }) => !unconditional.includes(type))
    .map(({ type, keywords }) => ({
      kind: kindOfType(type),
      words: keywords.slice(0, LONGEST_TEXT),
    }));
  return {
    rooms: unlessEmpty(rooms.map((vnum) => clamp(vnum, 0))),
    hours: openingHours(hours),
    refuses: unlessEmpty(CUSTOMERS.filter((_, bit) => (refused >> bit) & 1)),
    only: unlessEmpty(only),
  };
}

/** Absent if it never closes, or by a builder's slip never opens. The second spell counts only once the first is over. */
function openingHours([opens = 0, closes = 0, reopens = 0, shuts = 0]: readonly number[]):
  | Yaml[]
  | undefined {
  const spells = [
    { from: Math.max(0, opens), to: Math.min(closes, LAST_HOUR) },
    { from: Math.max(0, opens, closes + 1, reopens), to: Math.min(shuts, LAST_HOUR) },
  ].filter(({ from, to }) => from <= to);
  const open = spells.reduce((sum, { from, to }) => sum + to - from + 1, 0);
  return open > LAST_HOUR ? undefined : unlessEmpty(spells);
}
