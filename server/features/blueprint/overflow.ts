import type { Problem, Spot } from "../../engine/compiler/definitions.ts";
import {
  isInSettings,
  type KnownDefinitions,
  type Reference,
} from "../../engine/compiler/references.ts";
import { isJsonObject, type Json, valueAt } from "../../engine/core/json.ts";
import { MAX_THINGS } from "../../engine/kinds/bulk.ts";
import { inFigures } from "../../engine/words/english.ts";
import type { Headcount, SizeLimits } from "./headcount.ts";
import type { Outlines } from "./outlines.ts";

/** What each room adds to the Things that a world may be authored with. */
const THINGS_PER_ROOM = 20;

/** How many Things a room is authored with, and where the greatest share of them is written. */
export interface RoomSize {
  readonly things: number;
  readonly heaviest: Spot;
}

export function roomOverflow({ things, heaviest }: RoomSize): Problem[] {
  if (things <= MAX_THINGS) return [];
  const message = `This room would hold ${inFigures(things)} Things, counting what they hold and spawn, and the limit is ${MAX_THINGS}. Lower a count, here or in the kind's \`contents\`.`;
  return [{ ...heaviest, message, overflow: { of: heaviest.definition, things } }];
}

/** What a room adds to the world's total. One that is too full by itself is reported as such. */
export function countedThings({ things }: RoomSize): number {
  return things <= MAX_THINGS ? things : 0;
}

export function fullestOf(sizes: readonly (RoomSize | undefined)[]): RoomSize | undefined {
  return sizes
    .filter((size) => size !== undefined)
    .filter((size) => countedThings(size) > 0)
    .sort((a, b) => b.things - a.things)[0];
}

/** A world that holds too much is reported at the fullest of the rooms that have changed. */
export function worldOverflow(
  outlines: Outlines,
  { authoredThings }: SizeLimits,
  fullest: RoomSize | undefined,
): Problem[] {
  const { things } = outlines;
  const allowed = authoredThings + THINGS_PER_ROOM * outlines.count("room");
  if (things <= allowed || !fullest) return [];
  const message = `The world would hold ${inFigures(things)} Things, and may hold ${allowed}: the limit authoredThings, and ${THINGS_PER_ROOM} for each room. Lower counts such as this room's, or raise that limit.`;
  return [{ ...fullest.heaviest, message, overflow: { of: "world", things } }];
}

/**
 * Finds the bindings, behaviors and entries of a game's own sections that make more than a turn may.
 * Each is taken to make all the kinds that it names, each as often as a `count` beside it says.
 */
export function turnOverflows(
  headcount: Headcount,
  known: KnownDefinitions,
  made: readonly Reference[],
): Problem[] {
  const makers = new Map<string, { readonly spot: Spot; things: number }>();
  for (const reference of made) {
    const { definition, path, id } = reference;
    const list = path.findIndex((step) => step === "events" || step === "behaviors");
    const key = [definition, ...(isInSettings(reference) ? path.slice(0, list + 2) : path)].join();
    const maker = makers.get(key) ?? { spot: { definition, path }, things: 0 };
    const settings = valueAt(known.get(definition), path.slice(0, -1));
    maker.things += countIn(settings) * headcount.ofKind(id);
    makers.set(key, maker);
  }
  return [...makers.values()].flatMap(({ spot, things }) => {
    const message = headcount.turnFault(things);
    return message ? [{ ...spot, message }] : [];
  });
}

/** How many are made of the kind that stands among these settings. */
export function countIn(settings: Json | undefined): number {
  return isJsonObject(settings) && typeof settings.count === "number" ? settings.count : 1;
}
