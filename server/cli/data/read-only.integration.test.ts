import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { describe, expect, test } from "vitest";
import { freshPostgres, hasPostgres } from "../../storage/test-support/databases.ts";
import { queryOnce } from "../../storage/test-support/postgres-server.ts";
import { runCli } from "../test-support/cli-process.ts";

const BACKUP = fileURLToPath(
  new URL("../test-support/backups/basic-0.1.0.backup.gz", import.meta.url),
);

describe.runIf(hasPostgres())("on PostgreSQL", () => {
  test("a read-only database serves the subcommands that read, and the others say what it is", async () => {
    const { dataDir, databaseUrl } = await freshPostgres();
    const env = { HEARTHWILD_GAME: "basic", HEARTHWILD_DATA: dataDir, DATABASE_URL: databaseUrl };
    await runCli(["restore", BACKUP], { env });
    const run = (...args) =>
      runCli(args, { env: { ...env, PGOPTIONS: "-cdefault_transaction_read_only=on" } });

    for (const args of [
      ["doctor"],
      ["plan"],
      ["backup", join(dataDir, "copy.gz")],
      ["export", join(dataDir, "files")],
    ])
      expect(await run(...args)).toMatchObject({
        code: 0,
        stderr: expect.stringContaining("only to read it"),
      });
    for (const args of [["start", "--port=0"], ["play"], ["restore", BACKUP]])
      expect(await run(...args)).toMatchObject({
        code: 1,
        stderr: expect.stringMatching(/^Cannot write to .* read-only.*\n$/),
      });

    expect(await run("doctor", "--game=classic")).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('holds the game "basic"'),
    });
  });

  test("a subcommand that finds no world leaves no tables", async () => {
    const { databaseUrl } = await freshPostgres();
    expect((await runCli(["doctor", "--database-url", databaseUrl])).stderr).toContain(
      "No world is stored",
    );
    expect(
      await queryOnce(databaseUrl, "select from pg_tables where schemaname = 'public'"),
    ).toEqual([]);
  });
});

test("a mistyped flag does not show the password that follows it", async () => {
  const { stderr } = await runCli(["doctor", "--databse-url=postgres://ada:s3cret@db.test/game"]);
  expect(stderr).toContain("--databse-url");
  expect(stderr).not.toContain("s3cret");
});
