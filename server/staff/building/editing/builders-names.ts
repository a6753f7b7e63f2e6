import type { Listen } from "../../../engine/core/events.ts";
import { type Json, ownValue } from "../../../engine/core/json.ts";
import type { Thing } from "../../../engine/core/thing.ts";
import type { World } from "../../../engine/core/world.ts";
import { keysEditedBy, renameEditor } from "../../../features/blueprint/editors.ts";
import { setRecord } from "../../../features/blueprint/layers.ts";
import { foldName } from "../../../features/characters/names.ts";
import { DataRequested, Erasing, Renamed } from "../../../features/characters/personal-events.ts";
import { usernameOf } from "../../../features/characters/player.ts";
import type { Change } from "./changes.ts";
import {
  type Builder,
  forgetHistory,
  Histories,
  type HistoryEntry,
  historyOf,
  keyOf,
  UndoRecords,
} from "./history.ts";
import { Keepers, PastKeepers } from "./ownership.ts";

interface Renaming {
  readonly former: string;
  /** With none, they are being erased. */
  readonly name?: string;
}

/** Rights and notes go by login name, so they follow a rename, and end with the account. What was built stays. */
export function followBuilders(on: Listen): void {
  on(Renamed, ({ player, former }) => rename(player.world, { former, name: usernameOf(player) }));
  on(Erasing, ({ player }) => {
    forgetHistory(player);
    rename(player.world, { former: usernameOf(player) });
  });
  on(DataRequested, ({ player, add }) => {
    const data = dataOf(player);
    if (Object.values(data).some(({ length }) => length > 0)) add("building", data);
  });
}

function rename(world: World, renaming: Renaming): void {
  const { former, name } = renaming;
  renameEditor(world, former, name);
  const kept = [...world.records(Keepers).entries()].filter(([, all]) => ownValue(all, former));
  for (const [area, keepers] of kept) setRecord(world, Keepers, area, renamedIn(keepers, renaming));
  const hasKept = world.records(PastKeepers).get(former);
  if (hasKept) world.records(PastKeepers).set(former, undefined);
  if (hasKept && name !== undefined) world.records(PastKeepers).set(name, true);
  if (hasKept || kept.length > 0) renameInHistories(world, renaming);
}

/** It loads every builder's history, and only those who have kept an area are named in any. */
function renameInHistories(world: World, renaming: Renaming): void {
  const histories = [...world.records(Histories).entries()];
  const steps = histories.flatMap(([id, { done, undone }]) =>
    [...done, ...undone].filter(isOfKeepers).map((entry) => keyOf({ world, id }, entry)),
  );
  world.records(UndoRecords).needAll(steps);
  for (const [id, { done, undone }] of histories) {
    const renamed = (entry: HistoryEntry): HistoryEntry[] =>
      isOfKeepers(entry) ? renameInStep({ world, id }, entry, renaming) : [entry];
    setRecord(world, Histories, id, {
      done: done.flatMap(renamed),
      undone: undone.flatMap(renamed),
    });
  }
}

/** Other undo records name nobody, and are too large to read for nothing. An entry in format 1 has only its line to go by. */
function isOfKeepers(entry: HistoryEntry): boolean {
  return entry.isOfKeepers ?? /^@(area |destroy area$)/i.test(entry.line);
}

/** Or an undo would give an area to whoever has the name by then. @returns the entry, unless nothing is left of it. */
function renameInStep(builder: Builder, entry: HistoryEntry, renaming: Renaming): HistoryEntry[] {
  const { world } = builder;
  const key = keyOf(builder, entry);
  const [, command, named = ""] = /^(@area (?:grant|revoke))\s+(\S+)$/i.exec(entry.line) ?? [];
  const isTheirs = foldName(named) === foldName(renaming.former);
  if (isTheirs && renaming.name === undefined) {
    world.records(UndoRecords).set(key, undefined);
    return [];
  }
  const record = world.records(UndoRecords).get(key);
  const changes = record?.changes.map((change) => renamedChange(change, renaming));
  if (record && changes) setRecord(world, UndoRecords, key, { ...record, changes });
  return [isTheirs ? { ...entry, line: `${command} ${renaming.name}` } : entry];
}

function renamedChange(change: Change, renaming: Renaming): Change {
  const { key, before, after } = change;
  if (!key.startsWith("keepers:")) return change;
  return {
    ...change,
    ...(before && { before: renamedIn(before, renaming) }),
    ...(after && { after: renamedIn(after, renaming) }),
  };
}

function renamedIn<Value>(
  byName: Readonly<Record<string, Value>>,
  { former, name }: Renaming,
): Readonly<Record<string, Value>> {
  const { [former]: theirs, ...others } = byName;
  return theirs === undefined || name === undefined ? others : { ...others, [name]: theirs };
}

function dataOf(builder: Thing): Record<string, Json[]> {
  const { world } = builder;
  const name = usernameOf(builder);
  const { done, undone } = historyOf(builder);
  return {
    areas: [...world.records(Keepers).entries()].flatMap(([area, keepers]) => {
      const standing = ownValue(keepers, name);
      return standing ? { area, standing } : [];
    }),
    edited: keysEditedBy(world, name),
    history: [...done, ...undone.toReversed()].map((entry) => ({
      line: entry.line,
      at: new Date(entry.at).toISOString(),
      undone: undone.includes(entry),
    })),
  };
}
