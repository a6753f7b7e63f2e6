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
import { Exit } from "../../features/space/exit.ts";
import { openCopy, type StoreReader } from "../opening/open-copy.ts";
import type { OpenOptions } from "../opening/open-game.ts";
import { damageFaults } from "./damage-faults.ts";
import { type Parents, placeFault, stateFaults, unknownIn } from "./row-faults.ts";

/** A store that can be read from end to end, a page at a time. */
export interface WholeStore extends StoreReader {
  pages(): AsyncIterable<Changes>;
  parentsAbove(ids: readonly string[]): Promise<Parents>;
}

export interface ExamineOptions extends Pick<OpenOptions, "game" | "limits" | "log"> {
  readonly onFault: (fault: string) => void;
  readonly onProgress?: (rows: number) => void;
}

/** Checks every stored row, and changes none. @returns the kinds and behaviors that the game does not know. */
export async function examine(store: WholeStore, options: ExamineOptions): Promise<string[]> {
  // Only the definitions are opened, since damaged Things might not load at all.
  const definitions: StoreReader = {
    loadResident: async () => [],
    loadUnit: async () => [],
    readRecord: (collection, key) => store.readRecord(collection, key),
    listRecords: (collection, query) => store.listRecords(collection, query),
  };
  const { world } = await openCopy(definitions, options);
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
  const exitsByRoom = new Map<string, string[]>();

  for await (const { things, records } of store.pages()) {
    const exits = things.flatMap((row) => exitIn(world, row) ?? []);
    const accounts = records.filter(({ collection }) => collection === Accounts.name);
    const parents = await store.parentsAbove([
      ...new Set(things.flatMap(({ parent }) => parent ?? [])),
      ...exits.map(({ to }) => to).filter((to) => isId(to)),
      ...accounts.map(({ value }) => String(value)),
    ]);

    for (const row of things) {
      for (const fault of [placeFault(row, parents) ?? [], stateFaults(world, row)].flat())
        options.onFault(`${labelOf(row)} ${fault}`);
      for (const name of unknownIn(world, row)) unknown.add(name);
      if (row.origin !== null && blueprintOf(world).room(row.origin)) rooms.add(row.origin);
    }
    for (const { label, to } of exits) {
      if (isId(to) && !parents.has(to)) options.onFault(dangling(label, to));
      if (AUTHORED_ROOM.test(to)) exitsByRoom.set(to, [...(exitsByRoom.get(to) ?? []), label]);
    }
    for (const account of accounts)
      if (!parents.has(String(account.value))) options.onFault(bodiless(account));
    options.onProgress?.(things.length + records.length);
  }

  for (const [to, labels] of exitsByRoom)
    for (const label of rooms.has(to) ? [] : labels) options.onFault(dangling(label, to));
}

/** Any other address is a place that is made when someone goes there. */
const AUTHORED_ROOM = /^[^/]+\/[^/]+$/;

function exitIn(world: World, row: ThingRow): { label: string; to: string } | undefined {
  const { state } =
    row.behaviors.find(({ name }) => name === Exit.name) ??
    blueprintOf(world)
      .templateOf(row)
      .behaviors.find(({ type }) => type === Exit) ??
    {};
  return typeof state?.to === "string" ? { label: labelOf(row), to: state.to } : undefined;
}

function labelOf({ id, kind, origin }: ThingRow): string {
  return `The ${kind} ${id}${origin === null ? "" : ` (${origin})`}`;
}

function dangling(label: string, to: string): string {
  return `${label} is a dangling exit: the room ${to} is not stored.`;
}

function bodiless({ key, value }: RecordRow): string {
  return `The name "${key}" belongs to the character ${value}, who is not stored.`;
}
