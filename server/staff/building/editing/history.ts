import { defineEngineCollection } from "../../../engine/core/records.ts";
import type { Thing } from "../../../engine/core/thing.ts";
import type { World } from "../../../engine/core/world.ts";
import type { UndoRecord } from "./perform.ts";
import { shortened } from "./shortened.ts";

export const MAX_UNDOS = 200;
const MAX_LINE_LENGTH = 120;

export interface HistoryEntry {
  /** What the builder typed, or what their save in the editor did. */
  readonly line: string;
  readonly number: number;
  readonly at: number;
  /** It changed who keeps an area, so its undo record has login names. */
  readonly isOfKeepers?: boolean;
}

/** Each list ends with the entry that is next to be taken back. */
export interface History {
  readonly done: readonly HistoryEntry[];
  readonly undone: readonly HistoryEntry[];
}

// An undo record can hold a whole area, so each is kept apart from the history, and read only to reverse it.
export const Histories = defineEngineCollection<History>("building-histories");
export const UndoRecords = defineEngineCollection<UndoRecord>("building-steps");

/** The name that the editor gave a new placement, and the serial that it got. */
export type GivenSerial = readonly [name: string, serial: string];

/** By builder, their latest. */
export const GivenSerials = defineEngineCollection<readonly GivenSerial[]>("building-serials");

/** A character, who need not be in memory. */
export interface Builder {
  readonly world: World;
  readonly id: string;
}

export function historyOf({ world, id }: Builder): History {
  return world.records(Histories).get(id) ?? { done: [], undone: [] };
}

export function undoRecordOf(builder: Builder, entry: HistoryEntry): UndoRecord | undefined {
  return builder.world.records(UndoRecords).get(keyOf(builder, entry));
}

/** Adds a command, and forgets what was undone and what is too old. */
export function remember(builder: Thing, line: string, record: UndoRecord): void {
  const { world } = builder;
  const { done, undone } = historyOf(builder);
  const entry = {
    number: Math.max(0, ...[...done, ...undone].map(({ number }) => number)) + 1,
    line: shortened(line, MAX_LINE_LENGTH),
    at: world.clock.now(),
    isOfKeepers: record.changes.some(({ key }) => key.startsWith("keepers:")),
  };
  const all = [...done, entry];
  for (const old of [...undone, ...all.slice(0, -MAX_UNDOS)])
    world.records(UndoRecords).set(keyOf(builder, old), undefined);
  world.records(UndoRecords).set(keyOf(builder, entry), record);
  world.records(Histories).set(builder.id, { done: all.slice(-MAX_UNDOS), undone: [] });
}

/** Moves a list's last entry to the other list, with the record of its reversal. With none, forgets it. */
export function moveLastEntry(
  builder: Thing,
  from: keyof History,
  record: UndoRecord | undefined,
): void {
  const { world } = builder;
  const history = historyOf(builder);
  const entry = history[from].at(-1);
  if (!entry) return;
  const to = from === "done" ? "undone" : "done";
  world.records(UndoRecords).set(keyOf(builder, entry), record);
  world.records(Histories).set(builder.id, {
    ...history,
    [from]: history[from].slice(0, -1),
    [to]: record ? [...history[to], entry] : history[to],
  });
}

export function forgetHistory(builder: Thing): void {
  const { world } = builder;
  const { done, undone } = historyOf(builder);
  for (const entry of [...done, ...undone])
    world.records(UndoRecords).set(keyOf(builder, entry), undefined);
  world.records(Histories).set(builder.id, undefined);
  world.records(GivenSerials).set(builder.id, undefined);
}

export function keyOf({ id }: Builder, { number }: HistoryEntry): string {
  return `${id}/${number}`;
}
