import { cp, readdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { DATA_FORMAT, DataFormat } from "../../hosting/opening/upgrades/data-format.ts";
import { openStore } from "../../storage/open-store.ts";
import { askEmbedded } from "../../storage/test-support/damage.ts";
import {
  databases,
  emptyFolder,
  freshEmbedded,
  freshPostgres,
  hasPostgres,
  silentLog,
} from "../../storage/test-support/databases.ts";
import { dumpTables } from "../../storage/test-support/dump-tables.ts";
import { changes } from "../../storage/test-support/rows.ts";
import { withSecondMigration } from "../../storage/test-support/second-migration.ts";
import { Bot } from "../test-support/bot.ts";
import { runCli } from "../test-support/cli-process.ts";
import { restoreFormat1 } from "../test-support/format-1.ts";
import { serveForTest } from "../test-support/serve-for-test.ts";
import { flagsFor, type ServerOptions } from "../test-support/server-process.ts";

const ONLY_A_PLAN = "This was only a plan, and nothing was changed.";

const plan = (where: ServerOptions) => runCli(["plan", ...flagsFor(where)], where);
const refusal = (pattern: RegExp) => ({
  code: 1,
  stdout: "",
  stderr: expect.stringMatching(pattern),
});

async function editedWorld(world: string, from: string, to: string) {
  const copy = await emptyFolder();
  await cp(world, copy, { recursive: true });
  const file = join(copy, "keep.yaml");
  await writeFile(file, (await readFile(file, "utf8")).replace(from, to));
  return copy;
}

describe.each(databases())("on $name", ({ fresh }) => {
  test("a plan prints what the start then prints, or its refusal, and changes no table", async () => {
    const where = await restoreFormat1(await fresh());
    const stored = async () => [await dumpTables(where), await readdir(where.dataDir)];
    const before = await stored();
    expect(before[0]).toHaveProperty("writer");

    const broken = await editedWorld(where.world, "east: vault", "east: nowhere");
    expect(await plan({ ...where, world: broken })).toMatchObject(refusal(/nowhere.*have errors/s));

    // A builder has changed this description too.
    const world = await editedWorld(where.world, "Banners hang", "Flags hang");
    const { code, stdout } = await plan({ ...where, world });
    const [upgrade, ...lines] = stdout.trimEnd().split("\n");
    expect([code, lines.pop()]).toEqual([0, ONLY_A_PLAN]);
    expect(upgrade).toContain(`Upgrade the data from format 1 to ${DATA_FORMAT}`);
    expect(lines.join()).toContain("keep/hall");

    const env = withSecondMigration("alter table things add column colour text");
    const behind = await plan({ ...where, world, env });
    expect(behind.stdout).toMatch(/^Migrate the tables \(9000-second\).*keep\/hall/s);
    expect(await stored()).toEqual(before);

    const started = await runCli(["play", ...flagsFor({ ...where, world })], { env });
    for (const line of lines) expect(started.stderr).toContain(line);
    expect(await plan({ ...where, world })).toMatchObject(refusal(/A newer release/));
  });
});

test("with no database, a plan reports a first start and makes no folder", async () => {
  const around = await emptyFolder();
  const { code, stdout } = await plan({ dataDir: join(around, "new") });
  expect([code, stdout]).toEqual([0, expect.stringMatching(/a first start\..*only a plan/s)]);
  expect(await readdir(around)).toEqual([]);
});

test("beside an embedded server it points to the game, and after it finds nothing to do", async () => {
  const where = await freshEmbedded();
  const server = await serveForTest(where);
  expect(await plan(where)).toMatchObject(refusal(/type @reload plan in the game/));
  await server.kill();

  const store = await openStore({ ...where, log: silentLog });
  const format = { collection: DataFormat.name, key: "format", value: DATA_FORMAT };
  await store.commit(changes({ records: [format] })).finally(() => store.close());
  expect(await plan(where)).toMatchObject({ code: 0, stdout: "A start would change nothing.\n" });

  await askEmbedded(where.dataDir, ["alter table things rename column origin to source"]);
  const env = withSecondMigration("alter table things rename column source to origin");
  expect(await plan({ ...where, env })).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/^Migrate the tables.*the rest is not known/s),
  });
});

test.runIf(hasPostgres())(
  "on PostgreSQL, a plan leaves an empty database empty, and a running server in charge",
  async () => {
    const { dataDir, databaseUrl } = await freshPostgres();
    // As with a start, a typed --data may stand beside the environment's database.
    const where = { dataDir, env: { DATABASE_URL: databaseUrl } };
    expect((await plan(where)).stdout).toMatch(/in the PostgreSQL.*a first start/);
    expect([await dumpTables({ dataDir, databaseUrl }), await readdir(dataDir)]).toEqual([{}, []]);

    const ada = await Bot.signUp((await serveForTest(where)).url, "Ada");
    const { code, stdout } = await plan(where);
    expect([code, stdout]).toEqual([0, expect.not.stringContaining("first start")]);
    expect(await ada.type("get quill")).toContain("You take");
    expect(await plan({ dataDir })).toMatchObject(refusal(/has moved to the PostgreSQL/));
  },
);
