/** Every direction, in compass order and then up and down. */
export const DIRECTIONS = [
  "north",
  "northeast",
  "east",
  "southeast",
  "south",
  "southwest",
  "west",
  "northwest",
  "up",
  "down",
] as const;

/** One of the eight points of the compass, or up or down. */
export type Direction = (typeof DIRECTIONS)[number];

/** What a map or a compass needs to know of a direction. */
export interface Bearing {
  /** How it is typed for short: "ne". */
  readonly short: string;
  readonly opposite: Direction;
  /** One step on the grid: x grows to the east, y to the north, z upward. */
  readonly step: readonly [x: number, y: number, z: number];
}

/** Each direction's short form, its opposite and its step on the grid. */
export const BEARINGS: Readonly<Record<Direction, Bearing>> = {
  north: { short: "n", opposite: "south", step: [0, 1, 0] },
  northeast: { short: "ne", opposite: "southwest", step: [1, 1, 0] },
  east: { short: "e", opposite: "west", step: [1, 0, 0] },
  southeast: { short: "se", opposite: "northwest", step: [1, -1, 0] },
  south: { short: "s", opposite: "north", step: [0, -1, 0] },
  southwest: { short: "sw", opposite: "northeast", step: [-1, -1, 0] },
  west: { short: "w", opposite: "east", step: [-1, 0, 0] },
  northwest: { short: "nw", opposite: "southeast", step: [-1, 1, 0] },
  up: { short: "u", opposite: "down", step: [0, 0, 1] },
  down: { short: "d", opposite: "up", step: [0, 0, -1] },
};

/** Reads a direction as people write it: "north", "N", "North-East". */
export function parseDirection(word: string): Direction | undefined {
  const plain = word.toLowerCase().replace(/[\s_-]/g, "");
  return DIRECTIONS.find((direction) => direction === plain || BEARINGS[direction].short === plain);
}

/** What an exit goes by, and what a player types to take it: a direction, or a name such as "rope ladder". */
export type Way = Direction | (string & {});

/** Is a way one of the ten directions, and so not the name of an exit? */
export function isDirection(way: Way | undefined): way is Direction {
  return way !== undefined && Object.hasOwn(BEARINGS, way);
}

/** Spells a way as it is stored: a direction in full, or a name in lower case with single spaces. */
export function parseWay(written: string): Way {
  if (isDirection(written)) return written;
  const name = written.normalize("NFC").trim().toLowerCase();
  return parseDirection(written) ?? name.replace(/\s+/g, " ").replaceAll("’", "'");
}
