import { validate as isId } from "uuid";
import {
  type Changes,
  DamagedError,
  type RecordRow,
  type ThingRow,
} from "../../engine/core/store.ts";
import type { World } from "../../engine/core/world.ts";
import { blueprintOf } from "../../features/blueprint/blueprint.ts";
import { Accounts } from "../../features/characters/names.ts";
import { labelOfLot, leftoversNote } from "../../features/shelf/lot-wording.ts";
import { type Lot, Lots } from "../../features/shelf/lots.ts";
import { Exit } from "../../features/space/exit.ts";
import { openDefinitions, type StoreReader } from "../opening/open-copy.ts";
import type { OpenOptions } from "../opening/open-game.ts";
import { damageFaults } from "./damage-faults.ts";
import { reachFault } from "./reach-faults.ts";
import { type Parents, placeFault, shelfFault, stateFaults, unknownIn } from "./row-faults.ts";
import { isOnShelf, type Nesting, nestingOf, StoredThing } from "./stored-thing.ts";
import { whereaboutsOf } from "./whereabouts.ts";

/** A store that can be read from end to end, a page at a time. */
export interface WholeStore extends StoreReader {
  pages(): AsyncIterable<Changes>;
  parentsAbove(ids: readonly string[]): Promise<Parents>;
  /** The rows of these Things, and of all that they are inside. */
  rowsAbove(ids: readonly string[]): Promise<readonly ThingRow[]>;
}

export interface ExamineOptions extends Pick<OpenOptions, "game" | "limits" | "log"> {
  readonly onFault: (fault: string) => void;
  readonly onProgress?: (rows: number) => void;
}

/** Checks every stored row, and changes none. @returns the kinds and behaviors that the game does not know. */
export async function examine(store: WholeStore, options: ExamineOptions): Promise<string[]> {
  const world = await openDefinitions(store, options);
  const unknown = new Set<string>();
  try {
    await checkRows(store, world, unknown, options);
  } catch (error) {
    if (!(error instanceof DamagedError)) throw error;
    for await (const fault of damageFaults(store, error)) options.onFault(fault);
  }
  return [...unknown].sort();
}

async function checkRows(
  store: WholeStore,
  world: World,
  unknown: Set<string>,
  options: ExamineOptions,
): Promise<void> {
  const rooms = new Set<string>();
  // As they are stored, since opening old data can make lots in memory.
  const listed = await store.listRecords(Lots.name);
  const unseenLots = new Map(listed.map(({ key, value }) => [key, value as Lot]));
  /** By the key of a room, what to report if that room turns out not to be stored. */
  const faultsByRoom = new Map<string, string[]>();

  for await (const { things, records } of store.pages()) {
    const above = await store.rowsAbove([...new Set(things.flatMap(({ parent }) => parent ?? []))]);
    const holders = new Map(above.map((row) => [row.id, new StoredThing(world, row)]));
    const parents = new Map(above.map(({ id, parent }) => [id, parent]));
    const nestings = things.map((row) => nestingOf(new StoredThing(world, row), holders));
    const exits = nestings.flatMap((nesting) => exitIn(nesting) ?? []);
    const accounts = records.filter(({ collection }) => collection === Accounts.name);
    const stored = await store.parentsAbove([
      ...exits.map(({ to }) => to).filter((to) => isId(to)),
      ...accounts.map(({ value }) => String(value)),
    ]);

    for (const nesting of nestings) {
      const [{ row }] = nesting;
      const misplaced =
        placeFault(row, parents) ?? reachFault(world, nesting) ?? shelfFault(world, row);
      unseenLots.delete(row.id);
      for (const fault of [misplaced ?? [], stateFaults(world, row)].flat())
        options.onFault(await describe(store, nesting, fault));
      for (const name of unknownIn(world, row)) unknown.add(name);
      if (row.origin !== null && blueprintOf(world).room(row.origin) && !isOnShelf(nesting))
        rooms.add(row.origin);
    }
    for (const { nesting, to } of exits) {
      if (isId(to) ? stored.has(to) : !AUTHORED_ROOM.test(to) || rooms.has(to)) continue;
      const problem = `is a dangling exit: the room ${to} is not stored.`;
      const fault = await describe(store, nesting, problem);
      if (isId(to)) options.onFault(fault);
      else faultsByRoom.set(to, [...(faultsByRoom.get(to) ?? []), fault]);
    }
    for (const account of accounts)
      if (!stored.has(String(account.value))) options.onFault(bodiless(account));
    options.onProgress?.(things.length + records.length);
  }

  for (const lot of unseenLots.values())
    options.onFault(
      `The shelf lists ${labelOfLot(lot)}${leftoversNote(lot)}, but that is not stored.`,
    );
  for (const [to, faults] of faultsByRoom)
    for (const fault of rooms.has(to) ? [] : faults) options.onFault(fault);
}

/** Any other address is a place that is made when someone goes there. */
const AUTHORED_ROOM = /^[^/]+\/[^/]+$/;

/** Nobody can take an exit that is on the shelf, so it may lead anywhere. */
function exitIn(nesting: Nesting): { nesting: Nesting; to: string } | undefined {
  const to = nesting[0].behaviors.get(Exit.name)?.to;
  return typeof to === "string" && !isOnShelf(nesting) ? { nesting, to } : undefined;
}

async function describe(store: StoreReader, nesting: Nesting, fault: string): Promise<string> {
  return [labelOf(nesting[0].row), fault, ...(await whereaboutsOf(store, nesting))].join(" ");
}

function labelOf({ id, kind, origin }: ThingRow): string {
  return `The ${kind} ${id}${origin === null ? "" : ` (${origin})`}`;
}

function bodiless({ key, value }: RecordRow): string {
  return `The name "${key}" belongs to the character ${value}, who is not stored.`;
}
