import { expect, onTestFinished, test } from "vitest";
import { freshEmbedded } from "../../storage/test-support/databases.ts";
import { CliProcess, runCli } from "../test-support/cli-process.ts";
import { flagsFor } from "../test-support/server-process.ts";

test("a piped script runs to its end, in plain text, and the next run carries on from it", async () => {
  const database = await freshEmbedded();
  const play = ["play", ...flagsFor(database)];
  const numbers = Array.from({ length: 1500 }, (_, number) => number);
  const input = `\uFEFFget flute\r\n${numbers.map((number) => `say n${number}\n`).join("")}east`;
  const first = await runCli(play, { input });
  expect(first).toMatchObject({
    code: 0,
    stderr: `Opened the embedded database in ${database.dataDir}.\n`,
  });
  expect(first.stdout.match(/\bn\d+/g)).toEqual(numbers.map((number) => `n${number}`));
  expect(first.stdout).toContain("Loading Porch");
  expect(first.stdout).not.toContain("\x1b");

  const second = await runCli(play, { input: "inventory\nquit\nsay too late\n" });
  expect(second.code).toBe(0);
  expect(second.stdout).toMatch(/Loading Porch.*a reed flute/s);
  expect(second.stdout).not.toContain("too late");
});

test("--name picks the character, and SIGTERM ends the game cleanly", async () => {
  const cli = new CliProcess(["play", "--name", "Wren", ...flagsFor(await freshEmbedded())]);
  onTestFinished(async () => void (await cli.stop("SIGKILL")));
  cli.child.stdin.write("who\n");
  await cli.printed(/Storehouse Floor.*Wren/s);
  expect(await cli.stop("SIGTERM")).toBe(0);
});

test("a name that no character may have is refused with the rule", async () => {
  const { code, stderr } = await runCli([
    "play",
    "--name",
    "R2",
    ...flagsFor(await freshEmbedded()),
  ]);
  expect(code).toBe(1);
  expect(stderr).toMatch(/letters/);
  expect(stderr).not.toMatch(/^\s+at /m);
});
