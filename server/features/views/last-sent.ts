import { defineService } from "../../engine/core/service.ts";
import type { Thing } from "../../engine/core/thing.ts";

/** Remembers one thing that each viewer's client was sent, so that only a change need follow. */
export interface LastSent<Value> {
  to(viewer: Thing): Value | undefined;
  note(viewer: Thing, value: Value | undefined): void;
}

export function lastSent<Value>(): LastSent<Value> {
  const Values = defineService(() => new WeakMap<Thing, Value | undefined>());
  return {
    to: (viewer) => viewer.world.use(Values).get(viewer),
    note(viewer, value): void {
      const values = viewer.world.use(Values);
      const before = values.get(viewer);
      viewer.world.journal.onRollback(() => values.set(viewer, before));
      values.set(viewer, value);
    },
  };
}
