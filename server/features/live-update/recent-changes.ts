import { Cell } from "../../engine/core/cell.ts";
import { defineService } from "../../engine/core/service.ts";
import type { World } from "../../engine/core/world.ts";
import { parseOrigin } from "../blueprint/origin.ts";
import type { Revision } from "../blueprint/revise.ts";

const MOST_REVISIONS = 50;
const MOST_KEYS = 2000;

interface Recent {
  /** How many revisions there have been since the start. */
  readonly count: number;
  /** What the latest ones reached. One that reached too much ends the list. */
  readonly keys: readonly (readonly string[])[];
}

const RecentChanges = defineService(
  ({ journal }) => new Cell<Recent>(journal, { count: 0, keys: [] }),
);

export function noteRevision(world: World, { before, dropped }: Revision): void {
  if (before.size === 0) return;
  const recent = world.use(RecentChanges);
  const count = recent.value.count + 1;
  if (before.size + dropped.length > MOST_KEYS) {
    recent.value = { count, keys: [] };
    return;
  }
  // A room's exits also change with its neighbours'.
  const rooms = dropped.filter((origin) => parseOrigin(origin)?.sort === "room");
  const reached = [...before.keys(), ...rooms.map((id) => `room:${id}`)];
  recent.value = { count, keys: [...recent.value.keys, reached].slice(-MOST_REVISIONS) };
}

export function revisionCount(world: World): number {
  return world.use(RecentChanges).value.count;
}

/** The keys of the definitions that may look different since there were `since` revisions. Undefined if that is forgotten. */
export function keysChangedSince(world: World, since: number): Set<string> | undefined {
  const { count, keys } = world.use(RecentChanges).value;
  const first = keys.length - (count - since);
  return first >= 0 && since <= count ? new Set(keys.slice(first).flat()) : undefined;
}
