import type { Kind, Model, Sort } from "./model.ts";

const kind = (area: number, key: string, sort: Sort): Kind => ({
  area,
  key,
  sort,
  name: `a ${key}`,
  strength: 9,
});

/** A town, a keep and some wilds, with no placements yet. */
export function firstModel(): Model {
  return {
    code: { key: "charged", version: 1 },
    areas: [
      { key: "town", name: "Town" },
      { key: "keep", name: "Keep" },
      { key: "wilds", name: "Wilds" },
    ],
    rooms: [
      { area: 0, key: "square", name: "Square" },
      { area: 0, key: "yard", name: "Yard", exit: { direction: "west", to: 0 }, door: "open" },
      { area: 0, key: "loft", name: "Loft", exit: { direction: "down", to: 1 } },
      { area: 1, key: "hall", name: "Hall", exit: { direction: "south", to: 0 }, door: "open" },
      { area: 1, key: "vault", name: "Vault", exit: { direction: "up", to: 3 }, door: "locked" },
      { area: 2, key: "heath", name: "Heath", exit: { direction: "north", to: 0 } },
      { area: 2, key: "marsh", name: "Marsh", exit: { direction: "east", to: 5 }, door: "locked" },
    ],
    kinds: [
      kind(0, "key", "key"),
      kind(0, "pearl", "trinket"),
      kind(0, "wand", "wand"),
      kind(0, "pouch", "pouch"),
      kind(0, "chest", "chest"),
      kind(0, "porter", "wanderer"),
      kind(1, "crown", "trinket"),
      kind(1, "rod", "wand"),
      kind(1, "casket", "kit"),
      kind(2, "sword", "trinket"),
      kind(2, "husk", "pouch"),
      kind(2, "hare", "wanderer"),
    ],
    lines: [],
  };
}
