import type { SeenRoom } from "hearthwild/protocol";
import { defineEngineCollection } from "../../engine/core/records.ts";

/** The most rooms in one `map` event, which keeps it well within a session's unsent output. */
export const ROOMS_PER_RECALL = 800;

/** Keyed `character/sheet/room`. Turns only write it, so no step waits for a load. */
export const SeenRooms = defineEngineCollection<SeenRoom>("seen rooms");

export function sheetInKey(key: string): string {
  return key.split("/")[1] ?? "";
}
