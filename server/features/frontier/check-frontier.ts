import type { Problem } from "../../engine/compiler/definitions.ts";
import { spotOfKey } from "../../engine/compiler/definitions.ts";
import { groupBy } from "../../engine/core/group-by.ts";
import { asList } from "../../engine/schema/marks.ts";
import type { Blueprint } from "../blueprint/blueprint.ts";
import { waysOutOf } from "../blueprint/exit-plans.ts";
import { formatPoint, type Point, parsePoint, stepFrom } from "../space/coordinates.ts";
import { LAND_TYPE } from "../space/places.ts";
import { BiomeTable } from "./biomes.ts";
import { Biomes, type Encounter, Frontiers, Landmarks } from "./definitions.ts";
import { CARDINALS } from "./grid.ts";
import { settlementsOf } from "./settlements.ts";

export function checkFrontier(blueprint: Blueprint): Problem[] {
  const checks = [rivalSettings, lackOfGround, faultyGates, overfullRooms, unknownSeries];
  return checks.flatMap((check) => check(blueprint));
}

/** A room is made, with all that is in it, in the turn of the player who finds it. */
function overfullRooms({ library, headcount }: Blueprint): Problem[] {
  const largest = (choices: readonly Encounter[]): number =>
    choices.reduce((most, { kind, group }) => Math.max(most, group * headcount.ofKind(kind)), 0);
  const faultsAt = (definition: string, kind: string | undefined, stocked: number): Problem[] => {
    const things = (kind === undefined ? 1 : headcount.ofKind(kind)) + stocked;
    const messages = [
      ...(kind === undefined ? [] : headcount.faultsOfKind(kind)),
      // Not for players: authors read it.
      ...asList(headcount.turnFault(things, "Finding one of its rooms")),
    ];
    return messages.map((message) => ({ ...spotOfKey(definition), message }));
  };
  const biomes = library.all(Biomes);
  return [
    ...[...biomes].flatMap(([id, { is, creatures, finds }]) =>
      faultsAt(`biome:${id}`, is, largest(creatures) + largest(finds)),
    ),
    ...[...library.all(Landmarks)].flatMap(([id, landmark]) => {
      const stocked = landmark.contents.reduce((sum, kind) => sum + headcount.ofKind(kind), 0);
      return landmark.biomes.flatMap((biome) =>
        faultsAt(`landmark:${id}`, landmark.is ?? biomes.get(biome)?.is, stocked),
      );
    }),
  ];
}

function unknownSeries({ library }: Blueprint): Problem[] {
  const [settings] = library.all(Frontiers).values();
  return [...library.all(Landmarks)].flatMap(([id, { series }]) => {
    if (series === undefined || Object.hasOwn(settings?.series ?? {}, series)) return [];
    // Not for players: authors read it.
    const message = `The frontier has no series "${series}". Add it to \`series\` under \`frontiers\`.`;
    return [{ definition: `landmark:${id}`, path: ["series"], message }];
  });
}

function rivalSettings({ outlines }: Blueprint): Problem[] {
  const [first, ...others] = outlines.sharedKeys("frontier").map(spotOfKey);
  // Not for players: authors read it.
  const message = "A world has one frontier. Merge this one into the other.";
  return others.map((spot) => ({ ...spot, other: first, message }));
}

function lackOfGround({ library }: Blueprint): Problem[] {
  const { all } = new BiomeTable(library);
  if (!all[0] || all.some(({ blocks, feature }) => !blocks && !feature)) return [];
  // Not for players: authors read it.
  const message = "No biome is open ground. Add one with neither `blocks` nor `feature`.";
  return [{ ...spotOfKey(`biome:${all[0].id}`), message }];
}

function faultyGates(blueprint: Blueprint): Problem[] {
  if (!blueprint.compiler.known.hasAny(LAND_TYPE)) return [];
  const { occupied } = settlementsOf(blueprint);
  const gates = blueprint.outlines.about("gates").flatMap(([, outline]) => outline.gates);
  const problems: Problem[] = [];
  for (const [to, rivals] of groupBy(gates, (gate) => gate.to)) {
    const message = faultOfCell(parsePoint(to) as Point, occupied);
    for (const { room, way } of message ? rivals : [])
      problems.push({ definition: `room:${room}`, path: ["exits", way], message: message ?? "" });
    if (rivals.length > 1) waysOutOf(blueprint, to, problems);
  }
  return problems;
}

// Not for players: authors read it.
function faultOfCell(cell: Point, occupied: ReadonlyMap<string, string>): string | undefined {
  const occupant = occupied.get(formatPoint(cell));
  if (occupant)
    return `The room "${occupant}" stands at ${formatPoint(cell)}. Name it, or choose a place outside the area.`;
  return isWalledIn(cell, occupied)
    ? `${formatPoint(cell)} is walled in by rooms, so this gate opens onto a dead end. Choose a place outside them.`
    : undefined;
}

/** A way that leads farther than there are rooms to wall it in is a way out. */
function isWalledIn(start: Point, occupied: ReadonlyMap<string, string>): boolean {
  const seen = new Set([formatPoint(start)]);
  const pending = [start];
  for (let cell = pending.pop(); cell; cell = pending.pop()) {
    if (Math.abs(cell.x - start.x) + Math.abs(cell.y - start.y) > occupied.size) return false;
    for (const direction of CARDINALS) {
      const next = stepFrom(cell, direction);
      const address = formatPoint(next);
      if (!seen.has(address) && !occupied.has(address)) pending.push(next);
      seen.add(address);
    }
  }
  return true;
}
