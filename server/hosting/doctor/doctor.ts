import { validate as isId } from "uuid";
import {
  type Changes,
  DamagedError,
  type RecordRow,
  type ThingRow,
} from "../../engine/core/store.ts";
import { Snapshot } from "../../features/blueprint/snapshot.ts";
import { CharacterNames } from "../../features/characters/names.ts";
import { labelOfLot, leftoversNote } from "../../features/shelf/lot-wording.ts";
import { type Lot, Lots } from "../../features/shelf/lots.ts";
import { openDefinitions, type StoreReader } from "../opening/open-copy.ts";
import type { OpenOptions } from "../opening/open-game.ts";
import type { TurnRunner } from "../turns/turn-runner.ts";
import { AccountList } from "./account-faults.ts";
import { definitionFaults, lostRooms, MadeAreaList } from "./area-faults.ts";
import { damageFaults } from "./damage-faults.ts";
import type { Nesting } from "./nesting.ts";
import { type ReadRow, readPage } from "./read-page.ts";
import { type Parents, placeFault, shelfFault } from "./row-faults.ts";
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
  const runner = await openDefinitions(store, options);
  const snapshot = await Snapshot.take(runner.world, runner.turns);
  const unknown = new Set<string>();
  try {
    for await (const fault of definitionFaults(runner, snapshot)) options.onFault(fault);
    await checkRows(store, runner, snapshot, unknown, options);
  } catch (error) {
    if (!(error instanceof DamagedError)) throw error;
    for await (const fault of damageFaults(store, error)) options.onFault(fault);
  }
  return [...unknown].sort();
}

async function checkRows(
  store: WholeStore,
  runner: TurnRunner,
  snapshot: Snapshot,
  unknown: Set<string>,
  options: ExamineOptions,
): Promise<void> {
  const { world } = runner;
  // As they are stored, since opening old data can make lots in memory.
  const listed = await store.listRecords(Lots.name);
  const unseenLots = new Map(listed.map(({ key, value }) => [key, value as Lot]));
  const made = await MadeAreaList.read(store);
  const accountList = new AccountList();
  const lost = await lostRooms(store, runner, snapshot, made);

  for await (const { things, records } of store.pages()) {
    const above = await store.rowsAbove([...new Set(things.flatMap(({ parent }) => parent ?? []))]);
    const parents = new Map(above.map(({ id, parent }) => [id, parent]));
    const page = await readPage(runner, snapshot, things, above);
    const names = records.filter(({ collection }) => collection === CharacterNames.name);
    const stored = await store.parentsAbove([
      ...[...page.values()].flatMap(({ to }) => (to !== undefined && isId(to) ? to : [])),
      ...names.map(({ value }) => String(value)),
    ]);

    // A room of an area that is not made, or only in part, is made when someone goes there.
    const danglingFault = ({ to = "", isToUndefinedRoom }: ReadRow): string[] =>
      (isId(to) ? !stored.has(to) : isToUndefinedRoom || lost.has(to))
        ? [`is a dangling exit: the room ${to} is not stored.`]
        : [];

    for (const row of things) {
      const [read, unlisted] = [page.get(row.id), made.faultIn(row)];
      const misplaced =
        placeFault(row, parents) ?? read?.unreachable ?? shelfFault(world, row) ?? unlisted;
      const others = read ? [...read.invalid, ...danglingFault(read)] : [];
      unseenLots.delete(row.id);
      for (const fault of [misplaced ?? [], others].flat())
        options.onFault(
          read ? await describe(store, read.nesting, fault) : `${labelOf(row)} ${fault}`,
        );
      for (const name of read?.unknownNames ?? []) unknown.add(name);
    }
    for (const name of names) if (!stored.has(String(name.value))) options.onFault(bodiless(name));
    accountList.note(things, records);
    options.onProgress?.(things.length + records.length);
  }

  for (const lot of unseenLots.values())
    options.onFault(
      `The shelf lists ${labelOfLot(lot)}${leftoversNote(lot)}, but that is not stored.`,
    );
  for (const fault of [...made.lost, ...accountList.faults()]) options.onFault(fault);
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
