import { needIfSound } from "../../engine/core/set-aside.ts";
import type { Thing } from "../../engine/core/thing.ts";
import type { World } from "../../engine/core/world.ts";
import { Player } from "../characters/player.ts";
import { roomByKey } from "../space/by-key.ts";
import { distanceBetween, formatPoint, type Point, parsePoint } from "../space/coordinates.ts";
import { type PlaceFinder, storedPlaces } from "../space/places.ts";
import { chartAround, terrainOn } from "./chart.ts";
import { LoadedRooms, roomAt } from "./frontier-room.ts";
import { generateRoom, isLedTo } from "./generate-room.ts";
import { type Geography, geographyOf } from "./geography.ts";
import { CARDINALS, ringAround } from "./grid.ts";

/** Wider than any sea that has been seen, and quick enough to search in one turn. */
const FARTHEST_SHORE = 400;

/** Adds coordinates, such as "12,-7", to the addresses that rooms are found by. */
export function frontierPlaces(world: World): PlaceFinder {
  const stored = storedPlaces(world);
  return {
    peek(address): Thing | undefined {
      const point = parsePoint(address);
      return point ? peekAtCell(world, point) : stored.peek(address);
    },
    reach(address, mover): Thing | undefined {
      const point = parsePoint(address);
      return point ? reachCell(world, point, mover) : stored.reach(address, mover);
    },
  };
}

function peekAtCell(world: World, point: Point): Thing | undefined {
  const [rooms, address] = [world.use(LoadedRooms), formatPoint(point)];
  // Only a turn can wait for a load, and a test may ask outside one.
  if (rooms.has(address) || !world.journal.isOpen) return rooms.get(address);
  const chart = chartAround(world, point);
  if (chart && terrainOn(chart, point) !== undefined) needIfSound(world, chart.region);
  return rooms.get(address);
}

function reachCell(world: World, point: Point, mover: Thing): Thing | undefined {
  const [found, geography] = [roomAt(world, point), geographyOf(world)];
  if (found || !geography) return found;
  const occupant = geography.occupant(point);
  if (occupant) return roomByKey(world, occupant);
  if (!mover.has(Player)) return undefined;
  // A saved exit beats new terrain.
  if (geography.isOpen(point) || CARDINALS.some((direction) => isLedTo(world, point, direction)))
    return generateRoom(world, geography, point);
  const shore = nearestOpen(geography, point);
  return shore && reachCell(world, shore, mover);
}

function nearestOpen(geography: Geography, from: Point): Point | undefined {
  let [nearest, least]: [Point | undefined, number] = [undefined, FARTHEST_SHORE];
  for (let radius = 1; radius < least; radius += 1) {
    for (const cell of ringAround(from, radius)) {
      const distance = distanceBetween(from, cell);
      if (distance < least && geography.isOpen(cell)) [nearest, least] = [cell, distance];
    }
  }
  return nearest;
}
