import { afterAll, beforeAll, expect, test } from "vitest";
import { freshEmbedded } from "../storage/test-support/databases.ts";
import { sendWithUpgrade } from "../transports/test-support/early-frame.ts";
import { ofType, textOf } from "../transports/test-support/test-client.ts";
import { Bot, PASSWORD } from "./test-support/bot.ts";
import { serveForTest } from "./test-support/serve-for-test.ts";
import { ServerProcess } from "./test-support/server-process.ts";

let server: ServerProcess;

beforeAll(async () => {
  const flags = ["--no-rate-limits", "--log-level", "debug"];
  server = await ServerProcess.start({ ...(await freshEmbedded()), flags });
});
afterAll(() => server.kill());

test("a resume in the same packet as the upgrade is not lost", async () => {
  const { token } = await Bot.signUp(server.url, "Early");
  await expect
    .poll(sendWithUpgrade(server.url, { type: "resume", token }))
    .toContain('"type":"ready"');
});

test("invalid frames are answered or end their own session, and nobody else's", async () => {
  const [clumsy, other] = await Promise.all([
    Bot.signUp(server.url, "Clumsy"),
    Bot.signUp(server.url, "Other"),
  ]);
  for (const frame of ["{", "null", '{"type":"command"}', Buffer.from([1])])
    clumsy.socket.send(frame);
  expect(ofType(await clumsy.send("look"), "error").map(({ code }) => code)).toEqual(
    Array(4).fill("bad_frame"),
  );
  clumsy.socket.send(Buffer.from([0xff]), { binary: false });
  expect(await clumsy.closed).toBe(1007);
  expect((await other.look()).name).toBe("Storehouse Floor");
});

test("the newest login gets the body, and the older one is told and closed", async () => {
  const older = await Bot.signUp(server.url, "Twin");
  await older.send("get awl");
  const newer = await Bot.logIn(server.url, "twin");
  await older.closed;
  expect(older.last("bye")).toEqual({ type: "bye", reason: "replaced" });
  expect(await newer.carried()).toEqual(["a bent awl"]);
  const watcher = await Bot.signUp(server.url, "Watcher");
  expect((await watcher.look()).contents.filter(({ name }) => name === "Twin")).toHaveLength(1);
});

test("Bob, bob and BOB at once make one character", async () => {
  const bots = await Promise.all(
    ["Bob", "bob", "BOB"].map(async (name, index) => {
      const bot = await Bot.connect(server.url);
      for (const line of [name, "yes", `${PASSWORD} ${index}`]) await bot.send(line);
      expect(bot.last("ask")?.field).toBe("confirm");
      return bot;
    }),
  );
  await Promise.all(bots.map((bot, index) => bot.send(`${PASSWORD} ${index}`)));
  const entered = bots.map((bot) => bot.last("ready") !== undefined);
  expect(entered.filter(Boolean)).toHaveLength(1);

  for (const [index, isOwner] of entered.entries()) {
    const bot = await Bot.connect(server.url);
    expect(await bot.tryToEnter("Bob", `${PASSWORD} ${index}`, { create: false })).toBe(isOwner);
  }
});

test("a client that never reads is dropped to link-dead, and can come back", async () => {
  const [deaf, crier] = await Promise.all([
    Bot.signUp(server.url, "Deaf"),
    Bot.signUp(server.url, "Crier"),
  ]);
  await Promise.all([deaf.send("east"), crier.send("east")]);
  deaf.socket.pause();
  const dropped = () => server.cli.stderr.includes('"limit":"unsentBytes"');
  for (let round = 0; round < 500 && !dropped(); round++) {
    await Promise.all(Array.from({ length: 25 }, () => crier.send(`say ${"oyez ".repeat(790)}`)));
  }
  expect(dropped()).toBe(true);
  expect((await crier.look()).contents.map(({ name }) => name)).toContainEqual(
    expect.stringContaining("Deaf"),
  );
  expect((await (await Bot.resume(server.url, deaf.token)).look()).name).toBe("Loading Porch");
  await deaf.close();
});

test("no password or token is printed or logged", async () => {
  const adminToken = await server.adminToken();
  const bot = await Bot.signUp(server.url, "Secretive");
  await bot.send(`@claim ${adminToken}`);
  await bot.send(`@goto porch`);
  expect((await bot.look()).name).toBe("Loading Porch");
  const stranger = await Bot.connect(server.url);
  await stranger.tryToEnter("Secretive", "a wrong password", { create: false });
  stranger.sendFrame({ type: "resume", token: [bot.token] });
  await stranger.waitFor("error", ({ code }) => code === "bad_frame");
  await Bot.resume(server.url, bot.token);
  await fetch(`${server.url}/status?token=${adminToken}`);
  await server.status();

  const { cli } = server;
  await server.restart();
  for (const secret of [PASSWORD, "a wrong password", bot.token, adminToken, "$argon2"]) {
    expect(cli.stdout + cli.stderr + textOf(bot.events)).not.toContain(secret);
  }
});

test("a connection that stops answering pings ends", async () => {
  const env = { HEARTHWILD_LIMIT_PING_TIMEOUT_SECONDS: "0.5" };
  const { url } = await serveForTest({ ...(await freshEmbedded()), env });
  const silent = await Bot.connect(url, { autoPong: false });
  await silent.closed;
  expect(silent.last("bye")?.reason).toBe("timeout");
});

test("an address's connections are capped, and behind a proxy each client has its own", async () => {
  const flags = ["--limit", "connectionsPerAddress=2", "--trust-proxy", "loopback"];
  const { url } = await serveForTest({ ...(await freshEmbedded()), flags });
  const from = (address: string) => Bot.connect(url, { headers: { "x-forwarded-for": address } });
  for (const address of ["203.0.113.1", "203.0.113.1", "203.0.113.2"])
    await (await from(address)).waitFor("ask");
  const third = await from("203.0.113.1");
  await third.closed;
  expect(third.last("error")?.code).toBe("too_many_connections");
});
