import { PICKING } from "../../circle/facts/picking.ts";
import { Light } from "../../circle/items/lights.ts";
import { Vessel } from "../../circle/items/vessel.ts";
import { ITEM_TYPES } from "../read/object.ts";
import { CALENDAR } from "./calendar.ts";
import type { Yaml } from "./conversion.ts";

export const DARK_AT_NIGHT = "circle/dark-at-night";
export const PICKABLE = "circle/pickable";

/** What the kinds of some item types have, beside being items. */
const BY_TYPE: Readonly<Record<string, Yaml>> = {
  light: { properties: ["found-by-touch"], behaviors: { [Light.name]: {} } },
  drink: { behaviors: { [Vessel.name]: {} } },
  fountain: { behaviors: { [Vessel.name]: { fountain: true } } },
};

const TRAITS = {
  "dark-at-night": { behaviors: { "hearthwild.dark": { if: { unless: ["dawn", "day"] } } } },
  // In Circle only thieves pick locks, and with no tools. A d20 alone is not enough for this.
  pickable: { behaviors: { "hearthwild.pickable": PICKING } },
};

const BUILT_IN: Readonly<Record<string, string>> = {
  weapon: "weapon",
  armor: "armor",
  food: "food",
  potion: "potion",
  money: "gold",
};

/** Each item type is a kind, so that a shop can say which it buys. */
export function kindOfType(type: string): string {
  return BUILT_IN[type] ?? `circle/${type}`;
}

/** What the zones share, in the area `circle`. */
export function commonDefinitions(): Yaml {
  const types = ITEM_TYPES.filter((type) => !BUILT_IN[type]);
  return {
    kinds: {
      mobile: { is: "npc", abstract: true },
      ...Object.fromEntries(
        types.map((type) => [type, { is: "item", abstract: true, ...BY_TYPE[type] }]),
      ),
    },
    traits: TRAITS,
    calendars: { calendar: CALENDAR },
  };
}
