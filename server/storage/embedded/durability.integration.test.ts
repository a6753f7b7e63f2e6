import { chmodSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { PGlite } from "@electric-sql/pglite";
import { expect, test } from "vitest";
import { SqlStore } from "../sql/sql-store.ts";
import { emptyFolder, freshEmbedded, silentLog } from "../test-support/databases.ts";
import { type DiskEvent, diskSpy } from "../test-support/disk-spy.ts";
import { openForTest } from "../test-support/open-for-test.ts";
import { changes, note } from "../test-support/rows.ts";
import { spawnWriter } from "../test-support/spawn-writer.ts";

/** PostgreSQL numbers its files, and those from here on are made by migrations. */
const FIRST_OWN_TABLE = 16384;

const modeOf = (path) => statSync(path).mode & 0o777;
const within = (folder) => ["", ...readdirSync(folder, { recursive: true })];
const openToOthers = (folder) =>
  within(folder).filter((name) => modeOf(join(folder, name)) & 0o077);
const indexOf = (events: DiskEvent[], ...wanted: DiskEvent) =>
  events.findIndex(([kind, subject]) => kind === wanted[0] && subject === wanted[1]);
const syncedIn = (events: DiskEvent[]) =>
  new Set(events.filter(([kind]) => kind === "sync").map(([, path]) => path));

/** The tables and catalogues, which no start makes anew. */
const lasting = (folder) => within(folder).filter((name) => /^(base|global)[\d/]*$/.test(name));

async function watchWriter(dataDir: string, commits: number) {
  const spy = await diskSpy();
  const writer = spawnWriter({ dataDir }, spy.env);
  await expect.poll(writer.acknowledged).toBeGreaterThanOrEqual(commits);
  writer.kill();
  await writer.closed;
  return spy.events();
}

/** As release 0.1.0 made it: with PGlite's own settings, which sync nothing and leave files open to all. */
async function makeOldFolder(dataDir: string) {
  const db = await PGlite.create({ dataDir: join(dataDir, "database") });
  const connection = {
    lost: false,
    query: (sql, parameters) =>
      db.query(sql, parameters).then((it) => ({ affectedRows: 0, ...it })),
    lock: async () => {},
    close: () => db.close(),
  };
  const old = { description: "", connect: async () => connection, close: async () => {} };
  const store = await SqlStore.open(old, silentLog);
  await store.commit(changes({ records: [{ collection: "old", key: "hash", value: "secret" }] }));
  await store.close();
  writeFileSync(join(dataDir, "lock"), "123", { mode: 0o644 });
}

test("each commit is synced before it is answered", async () => {
  const events = await watchWriter((await freshEmbedded()).dataDir, 20);
  const unsynced = new Set();
  let hasWritten = false;
  for (const [kind, subject] of events) {
    if (kind === "write" && subject.includes("pg_wal")) hasWritten = !!unsynced.add(subject);
    if (kind === "sync") unsynced.delete(subject);
    if (kind !== "print") continue;
    expect({ hasWritten, unsynced }, subject).toEqual({ hasWritten: true, unsynced: new Set() });
    hasWritten = false;
  }
  expect(indexOf(events, "print", "20")).toBeGreaterThan(0);
});

test("a commit whose sync fails is not answered, and those before it hold", async () => {
  const [where, spy] = [await freshEmbedded(), await diskSpy()];
  const writer = spawnWriter(where, spy.env);
  await expect.poll(writer.acknowledged).toBeGreaterThan(0);
  spy.failNextSync();
  await expect.poll(() => writer.lines.at(-1)).toMatch(/could not sync .*pg_wal.*EIO/);
  await writer.closed;

  const events = spy.events();
  const afterwards = events.slice(events.findIndex(([kind]) => kind === "fail") + 1);
  expect(afterwards).toEqual([["print", writer.lines.at(-1)]]);
  const stored = await (await openForTest(where)).readRecord("test", "note");
  expect(stored).toBeGreaterThanOrEqual(Number(writer.lines.at(-2)));
});

test("a new database is private, and on disk with the folders above it before its first commit", async () => {
  const top = await emptyFolder();
  const dataDir = join(top, "new", "data");
  const folder = join(dataDir, "database");
  const events = await watchWriter(dataDir, 1);
  const [renamed, answered] = [indexOf(events, "rename", folder), indexOf(events, "print", "1")];

  const before = syncedIn(events.slice(0, renamed));
  const made = lasting(folder).filter((name) => Number(name.split("/").at(-1)) < FIRST_OWN_TABLE);
  expect(made.length).toBeGreaterThan(500);
  expect(made.filter((name) => !before.has(join(`${folder}.new`, name)))).toEqual([]);
  expect(syncedIn(events.slice(renamed, answered))).toContain(dataDir);
  for (const above of [top, dirname(dataDir)]) expect(before).toContain(above);
  expect(openToOthers(dirname(dataDir))).toEqual([]);
});

test("a folder from 0.1.0 opens whole, and is made private and synced; what is not ours is left alone", async () => {
  const dataDir = await emptyFolder();
  const folder = join(dataDir, "database");
  await makeOldFolder(dataDir);
  writeFileSync(join(dataDir, "notes.txt"), "");
  chmodSync(join(dataDir, "notes.txt"), 0o644);
  chmodSync(dataDir, 0o755);
  const old = lasting(folder);
  expect(openToOthers(folder).length).toBeGreaterThan(500);

  const events = await watchWriter(dataDir, 1);
  const synced = syncedIn(events.slice(0, indexOf(events, "print", "1")));
  expect(old.filter((name) => !synced.has(join(folder, name)))).toEqual([]);
  expect(openToOthers(dataDir)).toEqual(["", "notes.txt"]);
  expect(await (await openForTest({ dataDir })).readRecord("old", "hash")).toBe("secret");
});

test.for(["database", "database.new"])(
  "somebody else's `%s` and `lock` stay as they are",
  async (name) => {
    const dataDir = await emptyFolder();
    const theirs = [join(dataDir, name, "schema.sql"), join(dataDir, "lock")];
    mkdirSync(join(dataDir, name));
    for (const file of theirs) writeFileSync(file, "mine");
    const modes = () => within(dataDir).map((each) => modeOf(join(dataDir, each)));
    const before = modes();

    await expect(openForTest({ dataDir })).rejects.toThrow("files that Hearthwild did not make");
    expect(theirs.map((file) => readFileSync(file, "utf8"))).toEqual(["mine", "mine"]);
    expect(modes()).toEqual(before);
  },
);

test("PostgreSQL's own lock file, left empty by a power cut, is not in the way", async () => {
  const where = await freshEmbedded();
  writeFileSync(join(where.dataDir, "database", "postmaster.pid"), "");
  await expect((await openForTest(where)).commit(note(1))).resolves.toBeUndefined();
});
