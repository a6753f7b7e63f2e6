import type { Changes } from "../../engine/core/store.ts";
import { changes } from "../contract/rows.ts";

export { changes, idsOf, thing } from "../contract/rows.ts";

/** A commit of one record, which `readRecord("test", "note")` reads back. */
export function note(value: string | number): Changes {
  return changes({ records: [{ collection: "test", key: "note", value }] });
}
