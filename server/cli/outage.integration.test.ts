import { describe, expect, test } from "vitest";
import { freshPostgres, hasPostgres } from "../storage/test-support/databases.ts";
import { faultyNetwork } from "../storage/test-support/faulty-network.ts";
import { queryOnce } from "../storage/test-support/postgres-server.ts";
import { ofType } from "../transports/test-support/test-client.ts";
import { Bot } from "./test-support/bot.ts";
import { serveForTest } from "./test-support/serve-for-test.ts";

describe.runIf(hasPostgres())("on PostgreSQL", () => {
  test("while the database is away, /health is 503 and no done is sent; then play resumes", async () => {
    const { dataDir, databaseUrl } = await freshPostgres();
    const network = await faultyNetwork(databaseUrl);
    const server = await serveForTest({ dataDir, databaseUrl: network.url });
    const ada = await Bot.signUp(server.url, "Ada");
    const from = ada.events.length;

    network.goDown();
    const taking = ada.type("get quill");
    await ada.waitFor("paused", ({ paused }) => paused);
    const health = await fetch(`${server.url}/health`);
    expect(health.status).toBe(503);
    expect(await health.json()).toEqual({ status: "unavailable", cause: expect.any(String) });
    expect(ofType(ada.events.slice(from), "done")).toEqual([]);

    network.comeBack();
    expect(await taking).toContain("a goose quill");
    // A ping that failed too may not have been retried yet.
    await expect.poll(async () => (await fetch(`${server.url}/health`)).status).toBe(200);
    expect(server.cli.stderr).not.toContain(new URL(databaseUrl).password || databaseUrl);
  });

  test("a server that another has replaced tells players nothing more, says why, and exits 1", async () => {
    const database = await freshPostgres();
    const server = await serveForTest(database);
    const ada = await Bot.signUp(server.url, "Ada");
    await queryOnce(database.databaseUrl, "update writer set epoch = epoch + 1");

    await expect(ada.send("get quill")).rejects.toThrow('No "done" came');
    expect(await server.cli.exited).toBe(1);
    expect(server.cli.stderr).toMatch(/^Another server has taken over/m);
  });
});
