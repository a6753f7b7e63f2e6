import { plainWords } from "../../engine/core/readers.ts";
import type { World } from "../../engine/core/world.ts";
import { series } from "../../engine/words/spans.ts";
import { blueprintOf } from "../blueprint/current-blueprint.ts";
import { areaOfOrigin } from "../blueprint/origin.ts";
import { type Point, stepFrom } from "../space/coordinates.ts";
import { directionName } from "../space/directions.ts";
import { chartAround } from "./chart.ts";
import type { Geography, Prospect } from "./geography.ts";
import { CARDINALS, type Cardinal } from "./grid.ts";
import { type Draw, drawsAt, pickOne } from "./land/chance.ts";
import { compose } from "./phrases.ts";
import { placeName } from "./place-name.ts";
import type { Sight } from "./sight.ts";
import { sightOf } from "./sight.ts";

/** How many kinds of open ground next door a description names. It names all else that is there. */
const MOST_PLAIN_NEIGHBOURS = 2;

/** Something next door, and the ways that it lies. */
interface Neighbour {
  readonly phrases: readonly string[];
  readonly directions: Cardinal[];
  readonly area?: string;
  readonly isPlain?: boolean;
}

export function describeRoom(
  world: World,
  geography: Geography,
  point: Point,
  { biome, landmark }: Prospect,
): { readonly name: string; readonly description: string } {
  const draw = drawsAt(geography.seed, "words", point.x, point.y);
  const place = placeName(world, geography, draw);
  const onward: Neighbour = { phrases: biome.onward, directions: [] };
  const others = new Map<readonly string[], Neighbour>();
  for (const direction of CARDINALS) {
    const cell = stepFrom(point, direction);
    const sight = sightOf(geography, chartAround(world, cell), cell);
    const seen = neighbourOf(world, geography, sight);
    const isOnward = !sight.occupant && sight.biome.terrain === biome.terrain;
    if (isOnward) onward.directions.push(direction);
    if (isOnward && !sight.landmark) continue;
    const neighbour = others.get(seen.phrases) ?? seen;
    neighbour.directions.push(direction);
    others.set(seen.phrases, neighbour);
  }

  // Where the ground is the same all round, naming one way reads better than naming four.
  if (!biome.feature && onward.directions.length === CARDINALS.length)
    onward.directions.splice(0, CARDINALS.length, pickOne(draw, CARDINALS) ?? "north");
  const all = [...others.values()];
  const mentioned = [
    ...(onward.directions.length > 0 && (biome.feature || all.length === 0) ? [onward] : []),
    ...all.filter(({ isPlain }) => isPlain).slice(0, MOST_PLAIN_NEIGHBOURS),
    ...all.filter(({ isPlain }) => !isPlain),
  ];
  const opening = landmark ? [[landmark.description]] : [biome.descriptions, biome.details];
  const sentences = [
    ...opening.map((phrases) => compose(draw, phrases)),
    ...mentioned.map((neighbour) => mention(world, draw, neighbour)),
  ];
  return {
    name:
      compose(draw, landmark ? [landmark.name] : biome.names, { place }) ||
      compose(draw, [biome.terrain]),
    description: sentences.filter((sentence) => sentence !== "").join(" "),
  };
}

function neighbourOf(world: World, { settings }: Geography, sight: Sight): Neighbour {
  const { occupant, landmark, biome } = sight;
  if (occupant) {
    const key = areaOfOrigin(occupant);
    const area = blueprintOf(world).area(key)?.name ?? key;
    return { phrases: settings.settlement, directions: [], area };
  }
  if (landmark?.nearby.length) return { phrases: landmark.nearby, directions: [] };
  return { phrases: biome.nearby, directions: [], isPlain: !biome.blocks && !biome.feature };
}

function mention(world: World, draw: Draw, { phrases, directions, area = "" }: Neighbour): string {
  const direction = plainWords(world, series(directions.map(directionName)));
  return compose(draw, phrases, { direction, area });
}
