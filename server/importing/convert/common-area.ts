import { ITEM_TYPES } from "../read/object.ts";
import type { Yaml } from "./conversion.ts";

export const DEATH_TRAP = "circle/death-trap";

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
  const kill = { damage: 999_999, text: "There is no surviving this place." };
  return {
    kinds: {
      mobile: { is: "npc", abstract: true },
      ...Object.fromEntries(types.map((type) => [type, { is: "item", abstract: true }])),
    },
    traits: { "death-trap": { events: [{ on: "arriving", call: "harm", with: kill }] } },
  };
}
