import type { ThingRow } from "../../../engine/core/store.ts";
import type { Thing } from "../../../engine/core/thing.ts";
import type { World } from "../../../engine/core/world.ts";

/**
 * Turns data of one format into the next, within the turn that opens the world. It gets the resident rows before
 * they are loaded. What it returns is given their Things, before those are made to match the definitions.
 */
export type DataUpgrade = (
  world: World,
  rows: readonly ThingRow[],
) => (things: readonly Thing[]) => void;
