import { describe, expect, onTestFinished, test } from "vitest";
import { freshPostgres, hasPostgres } from "../../storage/test-support/databases.ts";
import { temporaryFolder } from "../../test-support/temporary-folder.ts";
import { ofType } from "../../transports/test-support/test-client.ts";
import { Bot } from "../test-support/bot.ts";
import { CliProcess, runCli } from "../test-support/cli-process.ts";
import { serveForTest } from "../test-support/serve-for-test.ts";
import { flagsFor } from "../test-support/server-process.ts";

const READY = /http:\/\/\S+(?=\n)/;

async function standBy(database, leaseSeconds) {
  const flags = ["--standby", "--port", "0", "--lease-seconds", `${leaseSeconds}`];
  const cli = new CliProcess(["start", ...flagsFor({ ...database, flags })]);
  onTestFinished(() => cli.stop("SIGKILL"));
  await expect.poll(() => cli.stderr).toContain("Standing by");
  return cli;
}

test("a standby on the embedded database is refused", async () => {
  const dataDir = await temporaryFolder();
  const { code, stderr } = await runCli(["start", "--standby", ...flagsFor({ dataDir })]);
  expect({ code, stderr }).toEqual({ code: 1, stderr: expect.stringContaining("PostgreSQL") });
});

describe.runIf(hasPostgres())("on PostgreSQL", () => {
  test("a standby waits, takes over from a killed server, and players resume", async () => {
    const database = await freshPostgres();
    const first = await serveForTest(database);
    const [standby, spare] = await Promise.all([standBy(database, 600), standBy(database, 600)]);
    const ada = await Bot.signUp(first.url, "Ada");
    await ada.send("get quill");
    expect(standby.stdout).toBe("");
    expect(await spare.stop("SIGTERM")).toBe(0);

    await first.kill();
    const resumed = await Bot.resume(await standby.printed(READY), ada.token);
    expect(await resumed.carried()).toContain("a goose quill");
  });

  test("a frozen server is replaced; when it wakes it writes nothing, tells nothing, and exits", async () => {
    const database = await freshPostgres();
    const first = await serveForTest(database);
    const ada = await Bot.signUp(first.url, "Ada");
    const from = ada.events.length;
    first.cli.child.kill("SIGSTOP");
    const taking = ada.send("get quill").catch((error) => error);

    const url = await (await standBy(database, 5)).printed(READY);
    const ivo = await Bot.signUp(url, "Ivo");
    await ivo.send("get quill");
    first.cli.child.kill("SIGCONT");

    expect(await first.cli.exited).toBe(1);
    expect(first.cli.stderr).toMatch(/^Another server has taken over/m);
    expect((await taking).message).toContain('No "done" came');
    expect(JSON.stringify(ada.events.slice(from))).not.toContain("quill");
    expect(ofType(ada.events, "bye")).toEqual([{ type: "bye", reason: "shutdown" }]);
    expect(await (await Bot.resume(url, ada.token)).carried()).not.toContain("a goose quill");
    expect(await ivo.carried()).toContain("a goose quill");
  });
});
