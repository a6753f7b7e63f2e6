import type { Json } from "../../engine/core/json.ts";
import { ROWS_PER_PAGE } from "../sql/whole-tables.ts";
import { AWKWARD, same } from "./rows.ts";
import type { Clauses } from "./trial.ts";

const VALUES: readonly Json[] = [
  ...[null, false, 0, "", "12", '{"a":1}', AWKWARD],
  [[]],
  { zebra: 1, a: { yy: 2, b: 3 } },
];

function numbered(count: number): string[] {
  return Array.from({ length: count }, (_, n) => String(n).padStart(4, "0"));
}

export const RECORD_CLAUSES: Clauses = {
  async "gives back each record as it was written, with its keys in the same order"(trial) {
    for (const value of VALUES) {
      await trial.putRecords("values", [[AWKWARD, value]]);
      const [listed] = await trial.store.listRecords("values");
      same(JSON.stringify(await trial.store.readRecord("values", AWKWARD)), JSON.stringify(value));
      same(JSON.stringify(listed?.value), JSON.stringify(value));
    }
  },

  async "lists records past the end of a page, whether they are many or large"(trial) {
    const [many, large] = [numbered(2 * ROWS_PER_PAGE + 1), numbered(50)];
    await trial.putRecords(
      "many",
      many.map((key) => [key, 1]),
    );
    await trial.putRecords(
      "large",
      large.map((key) => [key, key.repeat(50_000)]),
    );
    same(await trial.keysOf("many"), many);
    same(await trial.keysOf("many", { prefix: "1" }), many.slice(1000, 2000));
    same(
      await trial.keysOf("many", { descending: true, before: "1900", limit: 1500 }),
      many.slice(400, 1900).reverse(),
    );
    same(await trial.keysOf("many", { limit: 0 }), []);
    same(await trial.keysOf("large", { descending: true, limit: 45 }), large.slice(5).reverse());
    same(
      await trial.store.listRecords("large"),
      large.map((key) => ({ collection: "large", key, value: key.repeat(50_000) })),
      "Fifty records of 200,000 characters did not come back as they were written.",
    );
  },

  async "lists keys by code point, with a prefix that is only text"(trial) {
    const keys = ["", "B", "a", "a%", "a%b", "a\\", "a_", "ab", "b", "é", "\ufffd", "🐉", "🐉s"];
    await trial.putRecords(
      "order",
      keys.toReversed().map((key) => [key, 0]),
    );
    same(await trial.keysOf("order"), keys);
    for (const prefix of keys)
      same(
        await trial.keysOf("order", { prefix }),
        keys.filter((key) => key.startsWith(prefix)),
      );
    same(await trial.keysOf("order", { prefix: "a", descending: true, limit: 2 }), ["ab", "a_"]);
    for (const [index, before] of keys.entries())
      same(await trial.keysOf("order", { before }), keys.slice(0, index));
    same(await trial.keysOf("order", { limit: 0 }), []);
  },

  async "finds nothing under a key with a NUL or half a surrogate pair"(trial) {
    await trial.putRecords("unstorable", [["\ufffd", 1]]);
    for (const key of ["a\0", "\udc00"]) {
      same(await trial.store.readRecord("unstorable", key), undefined);
      same(await trial.store.listRecords("unstorable", { prefix: key }), []);
      same(await trial.store.loadUnit(key), []);
    }
  },
};
