import type { Direction } from "hearthwild/protocol";

/** In the order of Circle's numbers, by which `s` is south and `northw` is northwest. */
export const DIRECTIONS: readonly Direction[] = [
  "north",
  "east",
  "south",
  "west",
  "up",
  "down",
  "northwest",
  "northeast",
  "southeast",
  "southwest",
];
