import { describe, expect, test } from "vitest";
import { openReadOnly } from "../open-store.ts";
import { askEmbedded } from "../test-support/damage.ts";
import { databases, silentLog } from "../test-support/databases.ts";
import { TO_FIRST_TABLES } from "../test-support/first-tables.ts";
import { openForTest } from "../test-support/open-for-test.ts";
import { queryOnce } from "../test-support/postgres-server.ts";
import { changes, note, thing } from "../test-support/rows.ts";

const fuse = (timers) => ({ name: "fuse", version: 1, timers });
const EVERY_TICK = { after: { due: 0, id: "" }, before: Number.MAX_VALUE, limit: 10 };

describe.each(databases())("on $name", ({ fresh }) => {
  test("the first release's tables can be read as they are, and migrating them finds their timers", async () => {
    const where = await fresh();
    const things = [
      thing("ada", null, { onDemand: true, behaviors: [fuse({ a: 9, b: 5 }), fuse({ a: 7 })] }),
      thing("far", null, { behaviors: [fuse(undefined), fuse({ a: 1e30 })] }),
      thing("odd", null, { behaviors: [null, fuse({ a: "soon" }), fuse(3)] }),
      thing("malformed", null, { behaviors: 7 }),
      ...Array.from({ length: 400 }, (_, n) => thing(`coin ${n}`, "ada")),
    ];
    const first = await openForTest(where);
    await first.commit({ ...note("kept"), things });
    const written = await first.listDue(EVERY_TICK);
    await first.close();
    if (where.databaseUrl) await queryOnce(where.databaseUrl, TO_FIRST_TABLES.join(";"));
    else await askEmbedded(where.dataDir, TO_FIRST_TABLES);

    const old = await openReadOnly({ ...where, log: silentLog });
    expect(old.dueMigrations).toContain("0002-due-timers");
    expect(await old.store.loadUnit("ada")).toHaveLength(401);
    expect(await old.store.listRecords("test")).toHaveLength(1);
    await old.store.close();

    const store = await openForTest(where);
    expect(written).toEqual([
      { id: "ada", due: 5 },
      { id: "far", due: 1e30 },
    ]);
    expect(await store.listDue(EVERY_TICK)).toEqual(written);
    await store.commit(changes({ things: [thing("ada", null)] }));
    expect(await store.listDue(EVERY_TICK)).toEqual(written.slice(1));
  });
});
