import { existsSync, readdirSync, statSync } from "node:fs";
import { readFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { SqlStore } from "../sql/sql-store.ts";
import { emptyFolder, freshEmbedded, silentLog } from "../test-support/databases.ts";
import { openForTest } from "../test-support/open-for-test.ts";
import { changes, note, thing } from "../test-support/rows.ts";
import { spawnWriter } from "../test-support/spawn-writer.ts";
import { embeddedDatabase } from "./embedded-database.ts";

test("a kill during first boot leaves nothing in the way of the next", async () => {
  const dataDir = join(await emptyFolder(), "new folder é");
  const writer = spawnWriter({ dataDir });
  const halfMade = () => existsSync(join(dataDir, "database.new", "base"));
  await expect.poll(halfMade, { interval: 2 }).toBe(true);
  writer.kill();

  const store = await openForTest({ dataDir });
  await store.commit(note("born"));
  expect(await store.readRecord("test", "note")).toBe("born");
  expect(readdirSync(dataDir).sort()).toEqual(["database", "lock"]);
  expect(writer.lines[0]).toMatch("Creating the database");
});

test("another process's lock is respected, and its pid named", async () => {
  const where = await freshEmbedded();
  const writer = spawnWriter(where);
  await expect.poll(writer.acknowledged).toBeGreaterThan(0);
  await expect(openForTest(where)).rejects.toThrow(`(pid ${writer.pid}) is using ${where.dataDir}`);
});

test("a dead owner's lock is taken even if its pid is in use again", async () => {
  const where = await freshEmbedded();
  await writeFile(join(where.dataDir, "lock"), String(process.ppid));
  await openForTest(where);
  expect(await readFile(join(where.dataDir, "lock"), "utf8")).toBe(String(process.pid));
});

test("a folder from another PostgreSQL, or a damaged one, is refused and not replaced", async () => {
  const where = await freshEmbedded();
  const version = join(where.dataDir, "database", "PG_VERSION");
  const original = await readFile(version);
  await writeFile(version, "17\n");
  await expect(openForTest(where)).rejects.toMatchObject({ code: "DATABASE_VERSION" });

  await rm(version);
  await expect(openForTest(where)).rejects.toMatchObject({ code: "DATABASE_UNREADABLE" });
  expect(existsSync(version)).toBe(false);

  await writeFile(version, original);
  await writeFile(join(where.dataDir, "database", "global", "pg_control"), "damaged");
  await expect(openForTest(where)).rejects.toMatchObject({ code: "DATABASE_UNREADABLE" });
});

test("a data folder that is a file is refused", async () => {
  const dataDir = join(await emptyFolder(), "file");
  await writeFile(dataDir, "");
  await expect(openForTest({ dataDir })).rejects.toMatchObject({ code: "DATA_FOLDER_UNUSABLE" });
});

test("scheduled upkeep gives back the space of dead rows, again and again", async () => {
  const { dataDir } = await freshEmbedded();
  const database = await embeddedDatabase(dataDir);
  const upkeep = { ...database.upkeep, everyMs: 50 };
  const store = await SqlStore.open({ ...database, upkeep }, silentLog);
  onTestFinished(() => store.close());
  const base = join(dataDir, "database", "base");
  const size = () =>
    readdirSync(base, { recursive: true }).reduce(
      (sum, file) => sum + (statSync(join(base, file), { throwIfNoEntry: false })?.size ?? 0),
      0,
    );

  const ceiling = size() + 1_000_000;
  const own = { description: "x".repeat(1_500) };
  const things = Array.from({ length: 2_000 }, (_, n) => thing(`${n}`, null, { own }));
  for (let round = 0; round < 2; round++) {
    await store.commit(changes({ things }));
    expect(size()).toBeGreaterThan(ceiling);
    await store.commit(changes({ destroyedThings: things.map((row) => row.id) }));
    await expect.poll(size).toBeLessThan(ceiling);
  }
});
