import { randomBytes } from "node:crypto";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { openStore } from "../open-store.ts";
import { type Prepared, silentLog } from "./databases.ts";
import { queryOnce, startPostgres } from "./postgres-server.ts";

const NO_POSTGRES =
  "No PostgreSQL was found. Install it (on Debian: apt-get install postgresql), or set TEST_DATABASE_URL.";

/** Prepares what `databases()` hands out, and returns the teardown. For Vitest and Playwright. */
export default async function prepareDatabases() {
  const namePrefix = `hearthwild_test_${randomBytes(4).toString("hex")}_`;
  const given = process.env.TEST_DATABASE_URL;
  const postgres = given ? await borrow(given, namePrefix) : await startPostgres();
  if (!postgres && process.env.CI === "true") throw new Error(NO_POSTGRES);

  const folder = await mkdtemp(join(tmpdir(), "hearthwild-test-"));
  const tearDown = async () => {
    await postgres?.stop();
    await rm(folder, { recursive: true, force: true });
    if (!postgres) console.warn(banner(`SKIPPED: every test on PostgreSQL.\n${NO_POSTGRES}`));
  };
  try {
    const template = await openStore({ dataDir: join(folder, "template"), log: silentLog });
    await template.close();
  } catch (error) {
    await tearDown();
    throw error;
  }

  const prepared: Prepared = { folder, namePrefix, postgresUrl: postgres?.url };
  process.env.HEARTHWILD_TEST_DATABASES = JSON.stringify(prepared);
  return tearDown;
}

/** Somebody else's server: only the databases that this run makes on it are removed. */
async function borrow(url: string, namePrefix: string) {
  await queryOnce(url, "select 1");
  return {
    url,
    async stop() {
      const ours = `select datname from pg_database where starts_with(datname, '${namePrefix}')`;
      for (const { datname } of await queryOnce(url, ours))
        await queryOnce(url, `drop database ${datname} with (force)`);
    },
  };
}

function banner(text: string) {
  const rule = "!".repeat(100);
  return `\n${rule}\n${text}\n${rule}\n`;
}
