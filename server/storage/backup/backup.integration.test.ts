import { Readable } from "node:stream";
import { describe, expect, test } from "vitest";
import { ROWS_PER_PAGE } from "../sql/whole-tables.ts";
import { databases } from "../test-support/databases.ts";
import { openForTest } from "../test-support/open-for-test.ts";
import { changes, note, thing } from "../test-support/rows.ts";

const ids = Array.from({ length: ROWS_PER_PAGE * 2.5 }, (_, n) => String(n).padStart(5, "0"));
const world = changes({
  things: ids.map((id) => thing(id, null)),
  records: ids.map((key, n) => ({ collection: `c${n % 2}`, key, value: { z: n, a: null } })),
});

async function contentsOf(store) {
  return JSON.stringify(await Readable.from(store.pages()).toArray());
}

describe.each(databases())("on $name", ({ fresh }) => {
  test("a backup that commits overtake is the world as the last of them left it", async () => {
    const [source, target] = [await openForTest(await fresh()), await openForTest(await fresh())];
    await source.commit(world);
    const pages = [];
    for await (const page of source.pages()) {
      const round = pages.push(page);
      if (round > 5) continue;
      // Each commit changes rows that have been read, and rows that have not.
      await source.commit({
        things: ["00000", "02499", `+${round}`].map((id) => thing(id, null, { position: round })),
        destroyedThings: [ids[round], ids.at(-1 - round), `+${round - 1}`],
        records: [{ collection: "a", key: "round", value: round }],
        deletedRecords: [{ collection: "c0", key: ids[round * 2] }],
      });
    }

    await target.restore(Readable.from(pages));
    expect(await target.readRecord("a", "round")).toBe(5);
    expect(await contentsOf(target)).toBe(await contentsOf(source));
  });

  test("a restore that fails leaves nothing, and one onto a world changes nothing", async () => {
    const store = await openForTest(await fresh());
    async function* cutOff() {
      yield world;
      throw new Error("cut off");
    }
    await expect(store.restore(cutOff())).rejects.toThrow("cut off");
    expect(await store.countRows()).toBe(0);

    await store.restore(Readable.from([note("first")]));
    await expect(store.restore(Readable.from([note("second")]))).rejects.toThrow("already holds");
    expect(await store.readRecord("test", "note")).toBe("first");
  });
});
