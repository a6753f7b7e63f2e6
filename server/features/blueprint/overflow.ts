import type { Problem, Spot } from "../../engine/compiler/definitions.ts";
import {
  isInSettings,
  type KnownDefinitions,
  type Reference,
} from "../../engine/compiler/references.ts";
import { Cell } from "../../engine/core/cell.ts";
import type { Journal } from "../../engine/core/journal.ts";
import { isJsonObject, type Json, valueAt } from "../../engine/core/json.ts";
import { MAX_THINGS } from "../../engine/kinds/bulk.ts";
import { inFigures } from "../../engine/text/english.ts";
import type { Headcount, SizeLimits } from "./headcount.ts";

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

/** The size of each room, and a running total, so that an edit need not count the world again. */
export class RoomSizes {
  readonly #journal: Journal;
  readonly #byRoom = new Map<string, RoomSize>();
  readonly #total: Cell<number>;

  constructor(journal: Journal) {
    this.#journal = journal;
    this.#total = new Cell(journal, 0);
  }

  set(room: string, size: RoomSize | undefined): void {
    // A room that is too full by itself is reported as such.
    const counted = size && size.things > 0 && size.things <= MAX_THINGS ? size : undefined;
    const growth = (counted?.things ?? 0) - (this.#byRoom.get(room)?.things ?? 0);
    if (growth !== 0) this.#total.value += growth;
    if (counted || growth !== 0) this.#journal.put(this.#byRoom, room, counted);
  }

  /** A world that holds too much is reported at the fullest of the rooms that have changed. */
  overflow(changed: Iterable<string>, rooms: number, { authoredThings }: SizeLimits): Problem[] {
    const [things, allowed] = [this.#total.value, authoredThings + THINGS_PER_ROOM * rooms];
    if (things <= allowed) return [];
    const [fullest] = [...changed]
      .flatMap((room) => this.#byRoom.get(room) ?? [])
      .sort((a, b) => b.things - a.things);
    const message = `The world would hold ${inFigures(things)} Things, and may hold ${allowed}: the limit authoredThings, and ${THINGS_PER_ROOM} for each room. Lower counts such as this room's, or raise that limit.`;
    return fullest ? [{ ...fullest.heaviest, message, overflow: { of: "world", things } }] : [];
  }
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
