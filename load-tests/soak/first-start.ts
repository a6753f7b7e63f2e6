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

export const MIGRATED = "tables up to date";

interface Stage {
  /** Roughly. The kill comes at a random moment of this. */
  readonly lastsMs: number;
  reach(data: ServerOptions, cli: CliProcess): Promise<void>;
}

/** The stage that has begun once any of these is in the data folder. */
function onceMade(names: readonly string[], lastsMs: number): Stage {
  return {
    lastsMs,
    reach({ dataDir }, cli) {
      const isMade = (): boolean => names.some((name) => existsSync(join(dataDir, name)));
      return until(`${names[0]} is made`, () => hasEnded(cli) || isMade(), 2);
    },
  };
}

/** The admin token is made just before the world is. */
const FIRST_COMMIT = onceMade(["admin-token"], 150);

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
  embedded: [
    onceMade(["database.new/base", "database"], 1500),
    onceMade(["database"], 1200),
    FIRST_COMMIT,
  ],
  postgres: [POSTGRES_MIGRATION, FIRST_COMMIT],
};

/** Starts a server on an empty database again and again, and kills it a stage later each time. Yields each that it has killed. */
export async function* killFirstStarts(
  data: ServerOptions,
  kind: DatabaseKind,
  dice: Dice,
): AsyncGenerator<CliProcess> {
  for (const stage of STAGES[kind]) {
    await rm(join(data.dataDir, "admin-token"), { force: true });
    const cli = new CliProcess(["start", "--port", "0", ...flagsFor(data)], data);
    try {
      await stage.reach(data, cli);
      await sleep(dice.between(0, stage.lastsMs));
    } finally {
      await cli.stop("SIGKILL");
    }
    assert.equal(await cli.exited, null, `A start failed:\n${cli.stderr}`);
    yield cli;
  }
}

function hasEnded({ child }: CliProcess): boolean {
  return child.exitCode !== null;
}
