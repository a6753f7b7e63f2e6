import { BEARINGS } from "hearthwild/protocol";
import { storable } from "../../engine/core/json.ts";
import { Wording } from "../../engine/core/template.ts";
import type { Thing } from "../../engine/core/thing.ts";
import { allBehaviorsOf } from "../../engine/core/whole-thing.ts";
import type { World } from "../../engine/core/world.ts";
import { create, restock } from "../../engine/kinds/create.ts";
import { libraryOf } from "../../engine/kinds/current-library.ts";
import { Attributes } from "../../engine/kinds/value-groups.ts";
import { formatPoint, type Point, stepFrom } from "../space/coordinates.ts";
import { Room } from "../space/room.ts";
import { chartAround, chartCell } from "./chart.ts";
import type { Encounter } from "./definitions.ts";
import { describeRoom } from "./describe-room.ts";
import { savedWay, waysToGates } from "./frontier-exits.ts";
import { FrontierRoom, roomAt } from "./frontier-room.ts";
import type { Geography, Prospect } from "./geography.ts";
import { CARDINALS, type Cardinal } from "./grid.ts";
import { blend, drawsAt } from "./land/chance.ts";
import { discardUnlessKept } from "./provisional.ts";
import { createRegion, regionAt } from "./region.ts";
import { prospectOn } from "./sight.ts";

/** Makes the room on a cell that has none. It lasts only if someone arrives in this turn. */
export function generateRoom(world: World, geography: Geography, point: Point): Thing {
  const prospect = prospectOn(geography, chartAround(world, point), point, true);
  const { biome, landmark } = prospect;
  const gates = waysToGates(world, point);
  const open = CARDINALS.filter((way) => !gates.has(way) && isOpen(world, geography, point, way));
  const wording = describeRoom(world, geography, point, prospect);

  const room = world.things.add({
    template: libraryOf(world).resolve(landmark?.is ?? biome.is ?? "room").template,
    parent: regionAt(world, point) ?? createRegion(world, geography, point),
    own: storable({ [Wording.name]: wording, [Attributes.name]: { terrain: biome.terrain } }),
    // This holds back the `created` hooks of its kind, until it is a room.
    derived: true,
  });
  const ofKind = allBehaviorsOf(room);
  room.attach(Room, { ...point, z: 0 });
  room.attach(FrontierRoom, { open, ways: gates.size > 0 ? Object.fromEntries(gates) : undefined });
  chartCell(world, point, biome.terrain, landmark?.id);
  for (const behavior of ofKind) behavior.run("created");
  stock(room, geography, point, prospect);
  discardUnlessKept(room);
  return room;
}

/** Does the saved room next door have an exit to this cell? Undefined if there is no such room. */
export function isLedTo(world: World, point: Point, direction: Cardinal): boolean | undefined {
  const neighbour = roomAt(world, stepFrom(point, direction));
  return neighbour && savedWay(neighbour, BEARINGS[direction].opposite) === formatPoint(point);
}

/** A saved neighbour decides. Otherwise the land does, as long as the way back is not a gate's. */
function isOpen(world: World, geography: Geography, point: Point, direction: Cardinal): boolean {
  const next = stepFrom(point, direction);
  return (
    isLedTo(world, point, direction) ??
    (geography.isOpen(next) && !waysToGates(world, next).has(BEARINGS[direction].opposite))
  );
}

function stock(room: Thing, geography: Geography, point: Point, prospect: Prospect): void {
  const { biome, landmark } = prospect;
  const { creaturesNear, creaturesFar, finds } = geography.settings;
  const draw = drawsAt(geography.seed, "stock", point.x, point.y);
  const danger = geography.dangerAt(point);
  const perhaps = (percent: number, choices: readonly Encounter[]): void => {
    const chosen = draw() * 100 < percent && geography.pickFor(point, draw, choices);
    if (!chosen) return;
    const count = 1 + Math.floor(draw() * chosen.group * danger);
    for (let made = 0; made < count; made += 1) create(chosen.kind, room);
  };

  restock(room);
  for (const kind of landmark?.contents ?? []) create(kind, room);
  if (landmark) return;
  perhaps(finds, biome.finds);
  perhaps(blend(creaturesNear, creaturesFar, danger), biome.creatures);
}
