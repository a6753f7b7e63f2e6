import type { Kind, Model, Sort } from "./model.ts";

const kind = (area: number, key: string, sort: Sort): Kind => ({
  area,
  key,
  sort,
  name: `a ${key}`,
  strength: 9,
});

/** A town, a keep, some wilds, and an isle at the end of a pass too long to see across. It has no placements yet. */
export function firstModel(): Model {
  return {
    code: { key: "charged", version: 1 },
    areas: [
      { key: "town", name: "Town" },
      { key: "keep", name: "Keep" },
      { key: "wilds", name: "Wilds" },
      { key: "pass", name: "Pass" },
      { key: "isle", name: "Isle" },
    ],
    rooms: [
      { area: 0, key: "square", name: "Square" },
      { area: 0, key: "yard", name: "Yard", exit: { direction: "west", to: 0 }, door: "open" },
      { area: 0, key: "loft", name: "Loft", exit: { direction: "down", to: 1 } },
      { area: 1, key: "hall", name: "Hall", exit: { direction: "south", to: 0 }, door: "open" },
      { area: 1, key: "vault", name: "Vault", exit: { direction: "up", to: 3 }, door: "locked" },
      { area: 2, key: "heath", name: "Heath", exit: { direction: "north", to: 0 } },
      { area: 2, key: "marsh", name: "Marsh", exit: { direction: "east", to: 5 }, door: "locked" },
      { area: 3, key: "foot", name: "Foot", exit: { direction: "east", to: 6 }, door: "open" },
      { area: 3, key: "slope", name: "Slope", exit: { direction: "east", to: 7 } },
      { area: 3, key: "crest", name: "Crest", exit: { direction: "east", to: 8 } },
      { area: 3, key: "scree", name: "Scree", exit: { direction: "east", to: 9 } },
      { area: 4, key: "shore", name: "Shore", exit: { direction: "east", to: 10 }, door: "locked" },
      { area: 4, key: "cove", name: "Cove", exit: { direction: "up", to: 11 } },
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
      kind(3, "goat", "wanderer"),
      kind(4, "shell", "pouch"),
    ],
    lines: [],
  };
}
