import { writeFile } from "node:fs/promises";
import { join } from "node:path";

export interface Shape {
  readonly rooms: number;
  readonly roomsPerArea: number;
}

export interface GridWorld extends Shape {
  readonly folder: string;
}

/** Each area has a kind of this key, and places it. */
export const OWN_KIND = "lantern";
/** Every area places this one. */
export const SHARED_KIND = "common/coin";
/** One lies in the start room, whose area has no reset to replace it. */
export const LOOSE_ITEM = "pebble";
export const START_NAME = "The First Milestone";

const SHARED_AREA = `area: common
kinds:
  coin: { is: item, name: a copper coin, material: copper }
  ${LOOSE_ITEM}: { is: item, name: a ${LOOSE_ITEM}, material: stone }
  signpost: { is: fixture, name: a signpost, material: wood }
`;
const OWN_KINDS = `kinds:
  ${OWN_KIND}: { is: item, name: a horn lantern, description: Its wick is trimmed. }
  chest:
    is: fixture
    name: a plank chest
    material: wood
    behaviors: { container: { capacity: 10 } }
  warden: { is: npc, name: a warden, description: She leans on her staff. }
`;
/** Every fifth room has the next of these. */
const PLACEMENTS = [
  `${OWN_KIND}, ${SHARED_KIND}`,
  "warden",
  "common/signpost",
  `{ kind: chest, contents: [${OWN_KIND}, { kind: ${SHARED_KIND}, count: 2 }] }`,
  OWN_KIND,
];
const LOOKS = ["Mossy", "Windy", "Sunken", "Narrow", "Quiet", "Stony", "Crooked"];
const PLACES = ["Lane", "Yard", "Hollow", "Ford", "Terrace"];
const SIGHTS = ["Sheep graze", "Thistles nod", "Crows quarrel"];

export function areaCount({ rooms, roomsPerArea }: Shape): number {
  return Math.ceil(rooms / roomsPerArea);
}

export function areaFile({ folder }: GridWorld, area: number): string {
  return join(folder, `a${area}.yaml`);
}

/** The room of an area that is farthest from its borders. */
export function middleOf(shape: Shape, area: number): string {
  const [count, width] = [roomsIn(shape, area), widthOf(shape)];
  const middle = Math.floor(count / width / 2) * width + Math.floor(width / 2);
  return `a${area}/r${Math.min(middle, count - 1)}`;
}

/** Writes a grid of areas, each a file and a grid of rooms, and one area of kinds that they share. */
export async function writeGridWorld(folder: string, shape: Shape): Promise<GridWorld> {
  const world = { ...shape, folder };
  await writeFile(join(folder, "common.yaml"), SHARED_AREA);
  for (let area = 0; area < areaCount(shape); area += 1)
    await writeFile(areaFile(world, area), areaText(shape, area));
  return world;
}

function roomsIn({ rooms, roomsPerArea }: Shape, area: number): number {
  return Math.max(0, Math.min(roomsPerArea, rooms - area * roomsPerArea));
}

function widthOf({ roomsPerArea }: Shape): number {
  return Math.ceil(Math.sqrt(roomsPerArea));
}

function areaText(shape: Shape, area: number): string {
  const start = area === 0 ? "start: r0\n" : "";
  const reset = area % 3 === 1 ? "reset: { every: 15m }\n" : "";
  const rooms = Array.from({ length: roomsIn(shape, area) }, (_, at) => roomText(shape, area, at));
  return `area: a${area}\nname: Parish ${area}\n${start}${reset}${OWN_KINDS}rooms:\n${rooms.join("")}`;
}

function roomText(shape: Shape, area: number, room: number): string {
  const mile = area * shape.roomsPerArea + room;
  const pick = (words: readonly string[]): string => words[mile % words.length] ?? "";
  const place = `${pick(LOOKS)} ${pick(PLACES)}`;
  const exits = exitsOf(shape, area, room).map((exit) => `      ${exit}\n`);
  const placed = room % 5 === 0 ? PLACEMENTS[(room / 5) % PLACEMENTS.length] : undefined;
  return [
    `  r${room}:\n    name: ${mile === 0 ? START_NAME : `${place} ${mile}`}\n`,
    `    description: A ${place.toLowerCase()} lies between dry-stone walls, ${mile} miles from the first stone. ${pick(SIGHTS)} on the bank above it.\n`,
    exits.length > 0 ? `    exits:\n${exits.join("")}` : "",
    placed ? `    contents: [${placed}${mile === 0 ? `, common/${LOOSE_ITEM}` : ""}]\n` : "",
  ].join("");
}

/** East and south only, since each makes its own way back. */
function exitsOf(shape: Shape, area: number, room: number): string[] {
  const [width, across] = [widthOf(shape), Math.ceil(Math.sqrt(areaCount(shape)))];
  const [row, column] = [Math.floor(room / width), room % width];
  const exits: string[] = [];
  const add = (direction: string, toArea: number, toRoom: number, hasDoor: boolean): void => {
    if (toRoom >= roomsIn(shape, toArea)) return;
    const to = toArea === area ? `r${toRoom}` : `a${toArea}/r${toRoom}`;
    const door = `{ to: ${to}, door: { name: a wicket gate, closed: true } }`;
    exits.push(`${direction}: ${hasDoor ? door : to}`);
  };

  if (column < width - 1) add("east", area, room + 1, room % 23 === 7);
  else if (area % across < across - 1) add("east", area + 1, row * width, row % 4 === 1);
  if (room + width < roomsIn(shape, area)) add("south", area, room + width, room % 29 === 11);
  else add("south", area + across, column, column % 4 === 1);
  return exits;
}
