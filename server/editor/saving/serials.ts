import { MOST_NEW_PLACEMENTS, NEW_SERIAL } from "../../../shared/editor/values.ts";
import { isJsonObject, type Json, type JsonObject } from "../../engine/core/json.ts";
import { refuse } from "../../engine/core/refusal.ts";
import type { Thing } from "../../engine/core/thing.ts";
import { placementsIn, serialsIn } from "../../features/placements/by-serial.ts";
import { newSerial } from "../../features/placements/serials.ts";
import { type GivenSerial, GivenSerials } from "../../staff/building/editing/history.ts";

// A serial says which Thing a placement is. Whoever could choose one could make a second of that Thing.

const LONGEST_NAME = 40;
const MOST_REMEMBERED = 2 * MOST_NEW_PLACEMENTS;

/** Where the page still has as new what an earlier save placed, and what is still there, puts in its serial. */
export function withGivenSerials(
  builder: Thing,
  room: JsonObject,
  current?: JsonObject,
): JsonObject {
  const present = new Set(serialsIn(current));
  const given = new Map(givenTo(builder).filter(([, serial]) => present.has(serial)));
  return mapPlacements(room, (placement) => {
    const serial = given.get(String(placement.serial));
    return serial ? { ...placement, serial } : placement;
  });
}

/** Gives out the serials of one save. */
export class NewSerials {
  readonly #given: GivenSerial[] = [];
  readonly #builder: Thing;
  #count = 0;

  constructor(builder: Thing) {
    this.#builder = builder;
  }

  /** A placement keeps its serial only if the room has it now, and only once. Any other is a new Thing. */
  settle(room: JsonObject, current: JsonObject | undefined): JsonObject {
    const unclaimed = new Map(placedIn(current).map((each) => [String(each.serial), each]));
    return mapPlacements(room, ({ count = 1, ...placement }) => {
      if (count !== 1) refuse("In a room, each Thing has a placement of its own, with no count.");
      const written = String(placement.serial);
      const known = unclaimed.get(written);
      unclaimed.delete(written);
      const { id, ...copy } = placement;
      // A new one's `id` names the one that it was copied from.
      if (!known) return { ...copy, serial: this.#give(written) };
      if (id !== undefined && id !== known.id)
        refuse(
          "An id is given in a world file. In the game, a thing stays itself through any edit.",
        );
      return known.id === undefined ? copy : { ...copy, id: known.id };
    });
  }

  /** So that the same save, sent again, places nothing. */
  remember(): void {
    if (this.#given.length === 0) return;
    const { world, id } = this.#builder;
    const all = [...givenTo(this.#builder), ...this.#given];
    world.records(GivenSerials).set(id, all.slice(-MOST_REMEMBERED));
  }

  #give(name: string): string {
    this.#count += 1;
    if (this.#count > MOST_NEW_PLACEMENTS)
      refuse(`One save can place ${MOST_NEW_PLACEMENTS} things, which is the limit.`);
    const serial = newSerial(this.#builder.world);
    if (name.startsWith(NEW_SERIAL) && name.length <= LONGEST_NAME)
      this.#given.push([name, serial]);
    return serial;
  }
}

function givenTo({ world, id }: Thing): readonly GivenSerial[] {
  return world.records(GivenSerials).get(id) ?? [];
}

function placedIn(holder: JsonObject | undefined): JsonObject[] {
  return placementsIn(holder).flatMap((each) => [each, ...placedIn(each)]);
}

/** At any depth, with each as a map. What is no placement is left for the checks to find. */
function mapPlacements(
  holder: JsonObject,
  change: (placement: JsonObject) => JsonObject,
): JsonObject {
  if (!Array.isArray(holder.contents)) return holder;
  const contents = holder.contents.flatMap((written: Json): Json[] => {
    if (written === null) return [];
    // YAML reads the kind `3001` as a number.
    const isKind = typeof written === "string" || typeof written === "number";
    const placement = isKind ? { kind: String(written) } : written;
    return [isJsonObject(placement) ? mapPlacements(change(placement), change) : written];
  });
  const { contents: _, ...others } = holder;
  return contents.length > 0 ? { ...holder, contents } : others;
}
