import { type Direction, isDirection } from "hearthwild/protocol";
import { plainNameOf } from "../../engine/core/names.ts";
import type { Thing } from "../../engine/core/thing.ts";
import type { World } from "../../engine/core/world.ts";
import type { Message, TextPiece } from "../../engine/words/phrase.ts";
import { blueprintOf } from "../blueprint/current-blueprint.ts";
import { areaOfOrigin } from "../blueprint/origin.ts";
import { pointOf } from "../frontier/frontier-room.ts";
import type { Geography } from "../frontier/geography.ts";
import { CARDINALS } from "../frontier/grid.ts";
import { formatPoint, type Point, stepFrom } from "../space/coordinates.ts";
import { exitsSeenBy } from "../views/exit-views.ts";
import { describeWay } from "./describe-rooms.ts";
import { mapSays } from "./drawing.ts";
import { offsetInWords, wayInWords } from "./routes.ts";
import type { Survey } from "./survey.ts";

/** As far as the picture reaches on a wide screen. */
export const FRONTIER_REACH: Point = { x: 12, y: 7 };
const MOST_STRETCHES = 3;
const MOST_LANDMARKS = 4;

/** The land along each of the four ways, and then the nearest gates, landmarks and other terrains. */
export function describeFrontier(
  viewer: Thing,
  room: Thing,
  geography: Geography,
  survey: Survey,
): Message[] {
  const [{ world }, here, exits] = [room, pointOf(room), exitsSeenBy(viewer, room)];
  const overland = CARDINALS.flatMap((direction) => {
    const exit = exits.find(({ state }) => state.direction === direction);
    const next = stepFrom(here, direction);
    if (exit && exit.state.to !== formatPoint(next)) return [];
    const { occupant, biome } = survey(next);
    const sights =
      exit || occupant || biome.blocks
        ? stretches(world, survey, here, direction)
        : [mapSays.noWay()];
    return [wayInWords(viewer, direction, sights)];
  });
  const others = exits
    .filter(
      ({ state: { direction, to } }) =>
        !isDirection(direction) || to !== formatPoint(stepFrom(here, direction)),
    )
    .map((exit) => describeWay(viewer, exit, new Set([room])));
  const nearby = placesAround(world, geography, survey, here);
  return [
    mapSays.hereIn({ room: plainNameOf(room), terrain: survey(here).biome.terrain }),
    ...overland,
    ...others,
    ...(nearby.length > 0 ? [mapSays.nearby(), ...nearby] : []),
  ];
}

/** Each run of one terrain on a straight line, up to whatever ends it. */
function stretches(world: World, survey: Survey, from: Point, direction: Direction): TextPiece[] {
  const runs: { terrain: string; steps: number }[] = [];
  const end: TextPiece[] = [];
  let cell = from;
  for (let step = 0; step < FRONTIER_REACH.y && end.length === 0; step += 1) {
    cell = stepFrom(cell, direction);
    const { occupant, biome } = survey(cell);
    const last = runs.at(-1);
    if (occupant) end.push(mapSays.edge({ area: settlementName(world, occupant) }));
    else if (biome.blocks) end.push(mapSays.barrier({ terrain: biome.terrain }));
    else if (last?.terrain === biome.terrain) last.steps += 1;
    else if (runs.length < MOST_STRETCHES) runs.push({ terrain: biome.terrain, steps: 1 });
    else break;
  }
  return [...runs.map((run) => mapSays.stretch(run)), ...end];
}

function placesAround(world: World, geography: Geography, survey: Survey, here: Point): Message[] {
  const gates = new Map<string, Message>();
  const landmarks: Message[] = [];
  const terrains = new Map<string, Message>();
  const ownTerrain = survey(here).biome.terrain;
  for (const cell of cellsAround(here)) {
    const { occupant, landmark, biome } = survey(cell);
    const { terrain } = biome;
    const at = (place: TextPiece): Message =>
      mapSays.place({ place, way: offsetInWords(here, cell) });
    if (occupant) {
      if (!geography.settlements.gates.has(occupant)) continue;
      const area = settlementName(world, occupant);
      if (!gates.has(area)) gates.set(area, at(mapSays.gate({ area })));
    } else if (landmark) {
      if (landmarks.length < MOST_LANDMARKS) landmarks.push(at(mapSays.nearestLandmark()));
    } else if (terrain !== ownTerrain && !terrains.has(terrain))
      terrains.set(terrain, at(mapSays.nearestTerrain({ terrain })));
  }
  return [...gates.values(), ...landmarks, ...terrains.values()];
}

/** The nearest first, by the steps that it takes to walk there. */
function cellsAround(here: Point): Point[] {
  const cells: Point[] = [];
  for (let steps = 1; steps <= FRONTIER_REACH.x + FRONTIER_REACH.y; steps += 1) {
    for (let north = FRONTIER_REACH.y; north >= -FRONTIER_REACH.y; north -= 1) {
      const across = steps - Math.abs(north);
      if (across < 0 || across > FRONTIER_REACH.x) continue;
      cells.push({ x: here.x + across, y: here.y + north });
      if (across > 0) cells.push({ x: here.x - across, y: here.y + north });
    }
  }
  return cells;
}

function settlementName(world: World, occupant: string): string {
  const key = areaOfOrigin(occupant);
  return blueprintOf(world).area(key)?.name ?? key;
}
