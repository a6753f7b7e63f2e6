import { cp, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";

const CLASSIC = new URL("../../games/classic/world", import.meta.url);

/** A ring of five rooms for ordinary players. The first is strewn with pins, and has a hoard under it. */
const fair = (hoard: number): string => `
area: fair
start: green
kinds:
  pin: { is: item, name: a pin }
rooms:
  green:
    name: Green
    exits: { east: stalls, down: hoard, north: { to: town/north-gate, oneWay: true } }
    contents: [{ kind: pin, count: 4000 }]
  stalls: { name: Stalls, exits: { east: swings } }
  swings: { name: Swings, exits: { east: pens } }
  pens: { name: Pens, exits: { east: tents } }
  tents: { name: Tents, exits: { east: green } }
  hoard:
    name: Hoard
    contents: [{ kind: pin, count: ${hoard} }]
`;

/** Writes Classic's world, with a fairground to start in. @returns its folder. */
export async function writeFairground(parent: string, hoard: number): Promise<string> {
  const world = join(parent, "world");
  await cp(CLASSIC, world, { recursive: true });
  const town = join(world, "town", "area.yaml");
  await writeFile(town, (await readFile(town, "utf8")).replace(/^start:.*$/m, ""));
  await writeFile(join(world, "fair.yaml"), fair(hoard));
  return world;
}
