import type { CircleMobile } from "../read/mobile.ts";
import type { CircleObject } from "../read/object.ts";
import { kindOfType } from "./common-area.ts";
import { type Conversion, clamp, those, unlessEmpty, type Yaml } from "./conversion.ts";

export interface ConvertedShop {
  readonly stock: readonly CircleObject[];
  readonly behavior: Yaml;
}

const USUAL_FUNDS = 1000;
const HIGHEST_RATE = 1000;

/** Each shop, by its keeper. */
export function convertShops(conversion: Conversion): Map<CircleMobile, ConvertedShop> {
  const { world, ledger, directory } = conversion;
  const shops = new Map<CircleMobile, ConvertedShop>();
  for (const shop of world.shops.values()) {
    const { at } = shop;
    const keeper = conversion.follow("mobiles", shop.keeper, "shops' keepers", at);
    if (!keeper) continue;
    if (shops.has(keeper)) {
      ledger.omit("Shops: their keeper has one already", at, keeper.name);
      continue;
    }
    // Circle offers the last of them first, which decides what a shared keyword buys.
    const stock = [...new Set(shop.stock)]
      .reverse()
      .flatMap((vnum) => conversion.follow("objects", vnum, "shops' stock", at) ?? []);
    ledger.omitEach(
      "Shops: fields",
      at,
      those({
        messages: true,
        temper: true,
        rooms: shop.rooms.length > 0,
        hours: shop.closes,
        "refused customers": shop.refusesSome,
        "keywords of what is bought": shop.buys.some(({ keywords }) => keywords !== ""),
      }),
    );
    const behavior = {
      stock: unlessEmpty(stock.map((object) => directory.reference(object, keeper))),
      buys: [...new Set(shop.buys.map(({ type }) => kindOfType(type)))],
      markup: clamp(shop.markup, 0, HIGHEST_RATE),
      pays: clamp(shop.pays, 0, HIGHEST_RATE),
      funds: keeper.gold > USUAL_FUNDS ? clamp(keeper.gold, 0) : undefined,
    };
    shops.set(keeper, { stock, behavior });
  }
  return shops;
}
