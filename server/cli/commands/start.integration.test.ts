import { once } from "node:events";
import { cp, readdir, readFile, writeFile } from "node:fs/promises";
import { type AddressInfo, createServer } from "node:net";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { databases, emptyFolder, freshEmbedded } from "../../storage/test-support/databases.ts";
import { TelnetClient } from "../../transports/telnet/test-support/telnet-client.ts";
import { Bot } from "../test-support/bot.ts";
import { runCli } from "../test-support/cli-process.ts";
import { serveForTest } from "../test-support/serve-for-test.ts";
import { flagsFor, STOREHOUSE } from "../test-support/server-process.ts";

const STACK = /^\s+at /m;

describe.each(databases())("on $name", ({ fresh }) => {
  test("a second server refuses to start; SIGTERM and SIGINT say bye, save and exit 0", async () => {
    const database = await fresh();
    const server = await serveForTest(database);
    let ada = await Bot.signUp(server.url, "Ada");

    const second = await runCli(["start", "--port", "0", ...flagsFor(database)]);
    expect(second).toMatchObject({ code: 1, stdout: "" });
    expect(second.stderr).toMatch(/Another Hearthwild process/);
    expect(second.stderr).not.toMatch(STACK);

    await ada.send("get bell");
    for (const signal of ["SIGTERM", "SIGINT"] as const) {
      const atLogin = await Bot.connect(server.url);
      expect(await server.cli.stop(signal)).toBe(0);
      for (const bot of [ada, atLogin]) {
        await bot.closed;
        expect(bot.last("bye")).toEqual({ type: "bye", reason: "shutdown" });
      }
      if (signal === "SIGINT") break;
      await server.restart();
      ada = await Bot.resume(server.url, ada.token);
      expect(await ada.carried()).toEqual(["a cracked bell"]);
    }
  });
});

test("a first start shows progress, says where the token is, and answers /health and /status", async () => {
  const dataDir = await emptyFolder();
  const server = await serveForTest({ dataDir });
  expect(server.cli.stderr).toMatch(/database/i);
  expect(server.cli.stdout).toContain(join(dataDir, "admin-token"));
  expect(server.cli.stdout).not.toContain("Telnet");
  expect(await (await fetch(`${server.url}/health`)).json()).toEqual({ status: "ok" });
  expect((await fetch(`${server.url}/status`)).status).toBe(401);

  await Bot.signUp(server.url, "Ada");
  await (await Bot.connect(server.url)).waitFor("ask");
  expect(await server.status()).toMatchObject({
    version: (await runCli(["--version"])).stdout.trim(),
    game: "basic",
    uptimeSeconds: expect.any(Number),
    players: 1,
    sessions: 2,
    things: { loaded: expect.toSatisfy((count) => count > 15) },
    frontier: { rooms: 0 },
  });
});

test("--watch applies a saved file, and a broken one changes nothing", async () => {
  const world = await emptyFolder();
  await cp(STOREHOUSE, world, { recursive: true });
  const server = await serveForTest({ ...(await freshEmbedded()), world, flags: ["--watch"] });
  const ada = await Bot.signUp(server.url, "Ada");
  const file = join(world, "storehouse.yaml");
  const original = await readFile(file, "utf8");

  await writeFile(file, original.replace("Storehouse Floor", "Swept Floor"));
  await expect.poll(async () => (await ada.look()).name).toBe("Swept Floor");
  await writeFile(file, original.replace("east: porch", "east: nowhere"));
  await expect.poll(() => server.cli.stderr).toMatch(/storehouse\.yaml:\d+:\d+: .*nowhere/);
  expect((await ada.look()).name).toBe("Swept Floor");
});

test("a telnet port is announced before the ready line, and its players are bid goodbye", async () => {
  const env = { HEARTHWILD_TELNET_PORT: "0" };
  const server = await serveForTest({ ...(await freshEmbedded()), env });
  expect(server.cli.stdout).toMatch(/^Telnet is open on 127\.0\.0\.1, port \d+\..*\bready at/s);
  const ada = new TelnetClient(server.telnetPort);
  await ada.hear();
  expect((await ada.signUp("Ada")).text).toContain("Storehouse Floor");
  expect(await server.cli.stop("SIGTERM")).toBe(0);
  await ada.closed;
  expect(ada.all.text).toContain("The server is stopping.");
});

test.each([
  ["PORT", "--port"],
  ["HEARTHWILD_TELNET_PORT", "--telnet-port"],
])("a %s in use is a sentence with a cure, before any database is made", async (name, flag) => {
  const squatter = createServer().listen(0, "127.0.0.1");
  onTestFinished(() => void squatter.close());
  await once(squatter, "listening");
  const { port } = squatter.address() as AddressInfo;
  const env = { PORT: "0", [name]: `${port}` };
  const cwd = await emptyFolder();
  const { code, stderr } = await runCli(["start"], { env, cwd });
  expect(code).toBe(1);
  expect(await readdir(cwd)).toEqual([]);
  expect(stderr).toMatch(new RegExp(`Port ${port} .* in use.*${flag}`));
  expect(stderr).not.toMatch(STACK);
});

test.each([
  ["--tick-ms soon", /whole number/],
  ["--wrold here", /Did you mean --world/],
  ["--world missing", /no world at .*missing.*--world/],
  ["--game missing", /no game called "missing".*basic/],
  ["--database-url sesame", /postgres:\/\/USER/],
  ["--no-rate-limits --host 0.0.0.0", /only on loopback/],
])("%s is a sentence with a cure", async (flags, message) => {
  const cwd = await emptyFolder();
  const { code, stderr } = await runCli(["start", "--port", "0", ...flags.split(" ")], { cwd });
  expect(code).toBe(1);
  expect(stderr).toMatch(message);
  expect(stderr).not.toMatch(STACK);
});
