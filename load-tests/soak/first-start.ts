import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { rm } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import pg from "pg";
import { CliProcess } from "../../server/cli/test-support/cli-process.ts";
import { flagsFor, type ServerOptions } from "../../server/cli/test-support/server-process.ts";
import { type DatabaseKind, until } from "./rig.ts";
import type { Dice } from "./simulation/dice.ts";

const MIGRATED = "tables up to date";

interface Stage {
  /** Roughly. The kill comes at a random moment of this. */
  readonly lastsMs: number;
  reach(data: ServerOptions, cli: CliProcess): Promise<void>;
}

/** The admin token is made just before the world is. */
const FIRST_COMMIT: Stage = {
  lastsMs: 150,
  reach: ({ dataDir }, cli) =>
    until(
      "the database is open",
      () => hasEnded(cli) || existsSync(join(dataDir, "admin-token")),
      2,
    ),
};

const folder = (name: string, lastsMs: number): Stage => ({
  lastsMs,
  reach: ({ dataDir }, cli) =>
    until(
      `${name} is made`,
      () => hasEnded(cli) || [name, "database"].some((it) => existsSync(join(dataDir, it))),
      2,
    ),
});

const POSTGRES_MIGRATION: Stage = {
  lastsMs: 10,
  async reach({ databaseUrl }, cli) {
    const client = new pg.Client(databaseUrl);
    await client.connect();
    const creating = `select from pg_stat_activity where datname = current_database() and query ilike 'create %'`;
    const isDue = async (): Promise<boolean> =>
      hasEnded(cli) ||
      cli.stderr.includes(MIGRATED) ||
      (await client.query(creating)).rowCount !== 0;
    await until("the migration begins", isDue, 1).finally(() => client.end());
  },
};

const STAGES: Record<DatabaseKind, readonly Stage[]> = {
  embedded: [folder("database.new/base", 1500), folder("database", 1200), FIRST_COMMIT],
  postgres: [POSTGRES_MIGRATION, FIRST_COMMIT],
};

/** Starts a server on an empty database again and again, and kills it a stage later each time. @returns for each kill, whether the migration was through. */
export async function killFirstStarts(
  data: ServerOptions,
  kind: DatabaseKind,
  dice: Dice,
): Promise<boolean[]> {
  const logs: string[] = [];
  for (const stage of STAGES[kind])
    logs.push((await killStarting(data, stage, dice.between(0, stage.lastsMs))).stderr);
  return logs.map((_, index) =>
    logs
      .slice(0, index + 1)
      .join()
      .includes(MIGRATED),
  );
}

/** The same on the embedded database, with `cutPower` after each kill. @returns how many cuts came before the server was ready. */
export async function cutFirstStart(
  data: ServerOptions,
  dice: Dice,
  cutPower: () => Promise<void>,
): Promise<number> {
  let early = 0;
  for (const stage of STAGES.embedded) {
    const { stdout } = await killStarting(data, stage, dice.between(0, stage.lastsMs));
    if (!stdout.includes("is ready")) early += 1;
    await cutPower();
  }
  return early;
}

async function killStarting(
  data: ServerOptions,
  stage: Stage,
  delayMs: number,
): Promise<CliProcess> {
  await rm(join(data.dataDir, "admin-token"), { force: true });
  const cli = new CliProcess(["start", "--port", "0", ...flagsFor(data)], data);
  try {
    await stage.reach(data, cli);
    await sleep(delayMs);
  } finally {
    await cli.stop("SIGKILL");
  }
  assert.equal(await cli.exited, null, `A start failed:\n${cli.stderr}`);
  return cli;
}

function hasEnded({ child }: CliProcess): boolean {
  return child.exitCode !== null;
}
