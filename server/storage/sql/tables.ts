import type { Json, JsonObject } from "../../engine/core/json.ts";
import type { StoredBehavior } from "../../engine/core/store.ts";

/** The drivers disagree on how to read a bigint, so cast one before selecting it. */
type Int8 = number;

/** The schema as the latest migration leaves it. */
export interface Tables {
  things: {
    id: string;
    parent: string | null;
    position: Int8;
    kind: string;
    origin: string | null;
    on_demand: boolean;
    own: JsonObject;
    behaviors: readonly StoredBehavior[];
    /** Worked out from `behaviors` on each write. */
    due: number | null;
  };
  records: { collection: string; key: string; value: Json };
  writer: { epoch: number; sequence: Int8; renewed_at: Date };
}
