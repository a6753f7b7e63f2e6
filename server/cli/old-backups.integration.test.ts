import { readdirSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { databases } from "../storage/test-support/databases.ts";
import { runCli } from "./test-support/cli-process.ts";

/** Made by scripts/make-backup-fixture.js. If one stops opening, mend the code, never the file. */
const FIXTURES = fileURLToPath(new URL("./test-support/backups", import.meta.url));

test.each(readdirSync(FIXTURES))("%s restores, is sound, and plays on", async (name) => {
  const { dataDir, databaseUrl } = await databases().at(-1).fresh();
  const env = { HEARTHWILD_GAME: "basic", HEARTHWILD_DATA: dataDir, DATABASE_URL: databaseUrl };
  expect(await runCli(["restore", join(FIXTURES, name)], { env })).toMatchObject({ code: 0 });
  expect((await runCli(["doctor"], { env })).stdout).toMatch(/^Checked \d+ rows: no problems/);

  const input = "equipment\nlook in satchel\ngold\nhome\nget gold\ndown\n";
  const { stdout } = await runCli(["play", "--name", "Wren"], { env, input });
  expect(stdout).toMatch(
    /Stable.*a blackthorn cudgel.*a stub of candle.*You have 2 gold.*By the Hearth.*You take a heap of 3 gold.*Cellar/s,
  );
});
