import { z } from "zod";
import { pathsOf } from "../../staff/building/editing/changes.ts";
import { nextEntry, takeBack as takeNextBack } from "../../staff/building/editing/take-back.ts";
import { isDefinition } from "../../staff/building/editing/values.ts";
import { TEXT } from "../calling/asked.ts";
import type { CallOf } from "../calling/call.ts";
import { stepOf } from "./steps.ts";

const MOST_SPOTS = 20;

/** `@undo` and `@redo`, for one step that is named, so that asking twice takes back no second one. */
export const takeBack: CallOf<"takeBack"> = {
  ask: z.object({
    way: z.enum(["undo", "redo"]),
    step: TEXT,
    option: z.enum(["anyway", "skip"]).optional(),
  }),
  isCommand: true,
  run(builder, { way, step, option }) {
    const entry = nextEntry(builder, way);
    if (!entry || stepOf(entry).id !== step) return { isDone: false, changed: [], removed: [] };
    const { changes = [] } = takeNextBack(builder, way, option) ?? {};
    const definitions = changes.filter(({ key }) => isDefinition(key));
    return {
      isDone: true,
      changed: definitions
        .filter(({ after }) => after)
        .slice(0, MOST_SPOTS)
        .map(({ key, before, after }) => ({ key, path: pathsOf(before, after)[0] ?? [] })),
      removed: definitions.flatMap(({ key, after }) => (after ? [] : key)),
    };
  },
};
