import { MOST_NEW_PLACEMENTS, NEW_SERIAL } from "../../../shared/editor/values.ts";
import { isJsonObject, type Json, type JsonObject, ownValue } from "../../engine/core/json.ts";
import { refuse } from "../../engine/core/refusal.ts";
import type { Thing } from "../../engine/core/thing.ts";
import { serialsIn } from "../../features/placements/by-serial.ts";
import { newSerial } from "../../features/placements/serials.ts";
import { historyOf } from "../../staff/building/editing/history.ts";

// A serial says which Thing a placement is. Whoever could choose one could make a second of that Thing.

/** Puts in the serials that earlier saves gave to what the page still has as new. */
export function withGivenSerials(builder: Thing, room: JsonObject): JsonObject {
  const { done, undone } = historyOf(builder);
  const given = [...done, ...undone].flatMap(({ serials }) => (serials ? [serials] : []));
  return mapPlacements(room, (placement) => {
    const serial = given.map((each) => ownValue(each, String(placement.serial))).find(Boolean);
    return serial ? { ...placement, serial } : placement;
  });
}

/** Gives out the serials of one save. */
export class NewSerials {
  /** By the name that the page gave. */
  readonly given: Record<string, string> = {};
  readonly #builder: Thing;
  #count = 0;

  constructor(builder: Thing) {
    this.#builder = builder;
  }

  /** A placement keeps its serial only if the room has it now, and only once. Any other is a new Thing. */
  settle(room: JsonObject, current: JsonObject | undefined): JsonObject {
    const unclaimed = new Set(serialsIn(current));
    return mapPlacements(room, ({ count = 1, ...placement }) => {
      if (count !== 1) refuse("In a room, each Thing has a placement of its own, with no count.");
      const written = String(placement.serial);
      if (unclaimed.delete(written)) return placement;
      this.#count += 1;
      if (this.#count > MOST_NEW_PLACEMENTS)
        refuse(`One save can place ${MOST_NEW_PLACEMENTS} things, which is the limit.`);
      const serial = newSerial(this.#builder.world);
      if (written.startsWith(NEW_SERIAL) && written.length <= LONGEST_NAME)
        this.given[written] ??= serial;
      // Its `id` names the one that it was copied from.
      const { id: _, ...copy } = placement;
      return { ...copy, serial };
    });
  }
}

const LONGEST_NAME = 40;

/** At any depth. What is no placement is left for the checks to find. */
export function mapPlacements(
  holder: JsonObject,
  change: (placement: JsonObject) => JsonObject,
): JsonObject {
  if (!Array.isArray(holder.contents)) return holder;
  const contents = holder.contents.map((written: Json) => {
    const placement = typeof written === "string" ? { kind: written } : written;
    return isJsonObject(placement) ? mapPlacements(change(placement), change) : written;
  });
  const { contents: _, ...others } = holder;
  return contents.length > 0 ? { ...holder, contents } : others;
}
