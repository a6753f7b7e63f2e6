import { execFileSync } from "node:child_process";
import { createReadStream, existsSync, readdirSync, statSync } from "node:fs";
import { mkdir, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { basic } from "hearthwild/basic";
import { expect, test, vi } from "vitest";
import { runCli } from "../../cli/test-support/cli-process.ts";
import { restoreFormat1 } from "../../cli/test-support/format-1.ts";
import { flagsFor } from "../../cli/test-support/server-process.ts";
import { Moments } from "../../engine/core/world.ts";
import { DATA_FORMAT, DataFormat } from "../../hosting/opening/upgrades/data-format.ts";
import { readBackup } from "../../storage/backup/backup-file.ts";
import { upgradeBackupsFolder } from "../../storage/embedded/pending-backup.ts";
import { askEmbedded } from "../../storage/test-support/damage.ts";
import {
  emptyFolder,
  type FreshDatabase,
  freshEmbedded,
  freshPostgres,
  hasPostgres,
  silentLog,
} from "../../storage/test-support/databases.ts";
import { diskSpy } from "../../storage/test-support/disk-spy.ts";
import { dumpTables } from "../../storage/test-support/dump-tables.ts";
import { openForTest } from "../../storage/test-support/open-for-test.ts";
import { changes, note, thing } from "../../storage/test-support/rows.ts";
import { withSecondMigration } from "../../storage/test-support/second-migration.ts";
import { withUpgradeBackup } from "./upgrade-backup.ts";
import { upgradeBegun } from "./upgrade-note.ts";

const record = (collection: string, key: string, value: unknown) =>
  changes({ records: [{ collection, key, value }] });
const atTick = (tick: number) => record(Moments.name, "now", { seed: 1, tick });
const UPGRADED = record(DataFormat.name, "format", DATA_FORMAT);

function backupsIn({ dataDir }: FreshDatabase) {
  const folder = upgradeBackupsFolder(dataDir);
  const names = existsSync(folder) ? readdirSync(folder) : [];
  return names
    .filter((name) => name !== ".gitignore")
    .map((name) => join(folder, name))
    .sort();
}

async function noteIn(backup: string) {
  for await (const { records } of (await readBackup(backup, createReadStream(backup))).pages)
    for (const { key, value } of records) if (key === "note") return value;
}

function expectPrivate(path: string) {
  const inside = statSync(path).isDirectory() ? readdirSync(path, { recursive: true }) : [];
  const modes = ["", ...inside].map((name) => statSync(join(path, name)).mode & 0o077);
  expect(new Set(modes)).toEqual(new Set([0]));
}

/** A store in format 1, and starts on it whose upgrade is whatever the test says. */
async function oldStore(where: FreshDatabase) {
  const told = vi.fn();
  const store = await openForTest(where);
  for (const it of [atTick(1), note("original")]) await store.commit(it);
  const database = { ...where, log: silentLog, description: "the database", onProgress: told };
  const start = (open: () => Promise<void>) => {
    told.mockClear();
    // A real start that fails closes its store, and the next opens another.
    const reopen = () => store.beforeNextCommit(undefined);
    return withUpgradeBackup(store, database, basic, open).finally(reopen);
  };
  return { store, start, told: () => told.mock.calls.join("\n") };
}

test("a start backs up an old world as it was, privately, before it writes to it", async () => {
  const where = await restoreFormat1(await freshEmbedded());
  const { things, records } = await dumpTables(where);
  const spy = await diskSpy();
  const { code, stderr } = await runCli(["play", ...flagsFor(where)], { env: spy.env });
  const [backup, ...others] = backupsIn(where);
  expect([code, backup, others]).toEqual([0, expect.stringMatching(/format-1-.*backup\.gz$/), []]);
  expect(stderr).toContain(`backed up in ${backup}.`);
  expectPrivate(backup);
  const folder = upgradeBackupsFolder(where.dataDir);
  expect(
    spy
      .events()
      .filter(([, path]) => path?.startsWith(folder))
      .slice(-5),
  ).toEqual([
    ["sync", join(folder, "pending.partial")],
    ["rename", join(folder, "pending")],
    ["sync", folder],
    ["rename", backup],
    ["sync", folder],
  ]);
  const git = (...args: string[]) =>
    execFileSync("git", args, { cwd: where.dataDir, encoding: "utf8" });
  git("init", "--quiet");
  expect(git("ls-files", "--others", "--exclude-standard")).toBe("");

  const restored = await freshEmbedded();
  await runCli(["restore", backup, ...flagsFor(restored)]);
  expect(await dumpTables(restored)).toMatchObject({ things, records });
});

test("no start that is refused, killed or cut short leaves a wrong backup, or spoils a good one", async () => {
  const where = await freshEmbedded();
  const { store, start, told } = await oldStore(where);
  const notes = () => Promise.all(backupsIn(where).map(noteIn));
  const cutShort = async () => {
    await store.commit(note("half upgraded"));
    throw new Error("Cut short");
  };

  await expect(start(() => Promise.reject(new Error("Refused")))).rejects.toThrow("Refused");
  expect(backupsIn(where)).toEqual([]);

  await store.commit(note("played on"));
  await writeFile(join(upgradeBackupsFolder(where.dataDir), "pending"), "left by a kill");
  for (const _ of [1, 2]) await expect(start(cutShort)).rejects.toThrow("Cut short");
  expect(await notes()).toEqual(["played on"]);
  expect(told()).toContain(`cut short. The backup from before it is ${backupsIn(where)[0]}.`);

  for (const it of [atTick(2), note("played on again")]) await store.commit(it);
  await start(() => store.commit(UPGRADED));
  expect(await upgradeBegun(store)).toBeUndefined();
  await start(() => store.commit(note("up to date")));
  expect([await notes(), told()]).toEqual([["played on", "played on again"], ""]);
});

test("a backup that cannot be written stops the upgrade, and a damaged row does not", async () => {
  const where = await freshEmbedded();
  const { store, start, told } = await oldStore(where);
  const folder = upgradeBackupsFolder(where.dataDir);
  const upgrade = () => store.commit(note("upgraded"));
  const refusal = /Could not back up the world.*Make room/;

  await writeFile(folder, "in the way");
  await expect(start(upgrade)).rejects.toThrow(refusal);
  await rm(folder);
  await expect(start(() => rm(folder, { recursive: true }).then(upgrade))).rejects.toThrow(refusal);
  expect(await store.readRecord("test", "note")).toBe("original");

  await store.commit(changes({ things: [thing("spoilt", null, { behaviors: 7 })] }));
  await start(upgrade);
  const [copy] = backupsIn(where);
  expect(told()).toMatch(/is damaged.*a copy of its folder/);
  expect(await store.readRecord("test", "note")).toBe("upgraded");
  expect(await askEmbedded(copy, ["select value from records where key = 'note'"])).toEqual([
    { value: "original" },
  ]);
});

test("the tables are copied before a migration, but not if it fails or they are new", async () => {
  const where = await restoreFormat1(await freshEmbedded());
  const before = await dumpTables(where);
  const doctor = (statement: string) =>
    runCli(["doctor", ...flagsFor(where)], { env: withSecondMigration(statement) });
  const sound = "alter table things add column colour text";

  const folder = upgradeBackupsFolder(where.dataDir);
  await writeFile(folder, "in the way");
  expect((await doctor(sound)).stderr).toMatch(/Could not back up the world.*Make room/);
  await rm(folder);
  await mkdir(join(folder, "pending", "left by a kill"), { recursive: true });
  expect((await doctor("select 1 / 0")).stderr).toContain("division by zero");
  expect(backupsIn(where)).toEqual([]);

  const { code, stderr } = await doctor(sound);
  const [copy, ...others] = backupsIn(where);
  expect([code, copy, others]).toEqual([0, expect.stringContaining("tables-0002-"), []]);
  expect(stderr).toContain(`is kept in ${copy}.`);
  expectPrivate(copy);
  expect(await dumpTables({ dataDir: copy })).toEqual(before);
  expect((await dumpTables(where)).things[0]).toContain('"colour":null');

  const blank = { dataDir: await emptyFolder() };
  const first = await runCli(["play", ...flagsFor(blank)], { env: withSecondMigration(sound) });
  expect([first.code, existsSync(upgradeBackupsFolder(blank.dataDir))]).toEqual([0, false]);
});

test.runIf(hasPostgres())("PostgreSQL is upgraded with no backup", async () => {
  const where = await freshPostgres();
  const { store, start } = await oldStore(where);
  await start(() => store.commit(note("upgraded")));
  expect([await store.readRecord("test", "note"), readdirSync(where.dataDir)]).toEqual([
    "upgraded",
    [],
  ]);
});
