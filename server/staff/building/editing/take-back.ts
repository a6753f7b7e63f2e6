import { Refusal, refuse } from "../../../engine/core/refusal.ts";
import type { Thing } from "../../../engine/core/thing.ts";
import { type HistoryEntry, historyOf, moveLastEntry, undoRecordOf } from "./history.ts";
import { didAnything, perform, type UndoRecord } from "./perform.ts";
import { reversalOf, whyNothingIsLeft } from "./reverse.ts";

export const WAYS_BACK = {
  undo: { from: "done", past: "undone" },
  redo: { from: "undone", past: "redone" },
} as const;

export type WayBack = keyof typeof WAYS_BACK;

/** An entry cannot be taken back. It can always be skipped. */
export class Irreversible extends Refusal {}

/** All of an entry can be taken back but what a player holds, and `anyway` does that much. */
export class Obstructed extends Irreversible {}

export function nextEntry(builder: Thing, way: WayBack): HistoryEntry | undefined {
  return historyOf(builder)[WAYS_BACK[way].from].at(-1);
}

/**
 * Undoes or redoes a builder's next entry.
 * @returns what that did, or nothing if the entry was only forgotten.
 * @throws Irreversible
 */
export function takeBack(
  builder: Thing,
  way: WayBack,
  option?: "anyway" | "skip",
): UndoRecord | undefined {
  const entry = nextEntry(builder, way) ?? refuse(`You have nothing to ${way}.`);
  const { from, past } = WAYS_BACK[way];
  const record = option === "skip" ? undefined : undoRecordOf(builder, entry);
  let Failure = Irreversible;
  try {
    const reversal = record && reversalOf(builder, record);
    if (reversal?.obstacle !== undefined && option !== "anyway") {
      Failure = Obstructed;
      refuse(reversal.obstacle);
    }
    const reversed = reversal && perform(builder, reversal, `@${way}: ${entry.line}`);
    if (record && reversed && !didAnything(reversed) && !reversal?.obstacle)
      refuse(whyNothingIsLeft(builder, record));
    moveLastEntry(builder, from, reversed);
    return reversed;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    throw new Failure(`"${entry.line}" cannot be ${past}. ${error.message}`);
  }
}
