import assert from "node:assert/strict";
import { WriterReplacedError } from "../../engine/core/store.ts";
import { changes, same } from "./rows.ts";
import type { Clauses } from "./trial.ts";

const TWO_WRITERS =
  "Two stores could write to the same data. Refuse to open the second, or make the first reject with `WriterReplacedError`.";

export const WRITER_CLAUSES: Clauses = {
  async "refuses a second writer, or shuts the first one out"(trial) {
    const first = trial.store;
    await trial.putRecords("writer", [["note", "before"]]);
    const second = await Promise.resolve()
      .then(trial.open)
      .catch(() => first);
    // `createServer` itself refuses an object that is in use.
    if (second === first) return trial.putRecords("writer", [["note", "still the writer"]]);

    trial.store = second;
    try {
      const late = changes({ records: [{ collection: "writer", key: "note", value: "late" }] });
      await assert.rejects(first.commit(late), WriterReplacedError, TWO_WRITERS);
      await assert.rejects(first.ping(), WriterReplacedError, TWO_WRITERS);
      same(await second.readRecord("writer", "note"), "before");
    } finally {
      await first.close();
    }
  },
};
