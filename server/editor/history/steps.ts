import { z } from "zod";
import type { PastStep, Step } from "../../../shared/editor/together.ts";
import { type HistoryEntry, historyOf } from "../../staff/building/editing/history.ts";
import type { CallOf } from "../calling/call.ts";

/** The number of an entry that was skipped is given out again, so its time is part of its id. */
export function stepOf({ number, at, line }: HistoryEntry): Step {
  return { id: `${number}:${at}`, line };
}

export const history: CallOf<"history"> = {
  ask: z.object({}),
  run(builder) {
    const { done, undone } = historyOf(builder);
    const now = builder.world.clock.now();
    const steps = [...undone, ...done.toReversed()].map(
      (entry, index): PastStep => ({
        ...stepOf(entry),
        ageMs: now - entry.at,
        isUndone: index < undone.length,
      }),
    );
    return { steps };
  },
};
