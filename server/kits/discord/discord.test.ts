import { inspect } from "node:util";
import { defineGame } from "hearthwild";
import { basic } from "hearthwild/basic";
import { startTestGame } from "hearthwild/testing";
import { afterEach, expect, test, vi } from "vitest";
import { blocksIn } from "../../../docs/test-support/blocks.ts";
import { discord } from "./index.ts";
import { MOST_WAITING, Outbox } from "./outbox.ts";
import { REFUSED_WAIT_SECONDS } from "./pace.ts";
import { CHANNEL_ID, StandIn, TOKEN } from "./test-support/stand-in.ts";

afterEach(() => vi.unstubAllEnvs());

async function stage({ token = TOKEN, channelId = CHANNEL_ID, options = {}, ...more } = {}) {
  vi.stubEnv("HEARTHWILD_DISCORD_TOKEN", token);
  vi.stubEnv("HEARTHWILD_DISCORD_CHANNEL", channelId);
  const far = await StandIn.start();
  const bridge = discord({ channel: "chat", ...options, baseUrl: far.baseUrl });
  const definition = defineGame({ name: "bridged", uses: [basic, bridge] });
  const yaml = "{ area: a, start: r, rooms: { r: {} } }";
  const game = await startTestGame({ game: definition, yaml, jobWaitSeconds: 10, ...more });
  far.now = () => game.world.clock.now();
  const ada = await game.join("Ada");
  ada.read();
  return { game, far, ada };
}

test("the page's example plays as it shows", async () => {
  const [inGame, onDiscord] = blocksIn("kits/discord.md", "text");
  const [typed, ...seen] = inGame.trim().split("\n");
  const [, written] = blocksIn("kits/discord.md", "ts")[0].match(/discord\((\{.*?\})\)/);
  const { game, far, ada } = await stage({ options: new Function(`return ${written}`)() });
  const echo = await ada.type(typed.slice(2));
  await game.tick();
  far.say("wren", "On my way.");
  await game.tick(15);
  expect([echo, ada.read()]).toEqual(seen);
  expect(far.posted).toEqual([onDiscord.trim()]);
});

test("with no variables it does nothing, and a slip fails the start without quoting the token", async () => {
  const { game, far, ada } = await stage({ token: "", channelId: "" });
  const enqueue = vi.spyOn(game.world, "enqueue");
  await ada.type("chat hello");
  await game.tick(6);
  expect([far.requests, enqueue.mock.calls]).toEqual([[], []]);
  expect(await game.turn((world) => new Outbox(world, "chat").lines)).toEqual([]);

  const error = await stage({ token: "1", channelId: TOKEN }).catch((thrown) => inspect(thrown));
  expect(error).toMatch(/Set HEARTHWILD_DISCORD_CHANNEL/);
  expect(error).not.toContain(TOKEN);
  await expect(stage({ options: { channel: "staff" } })).rejects.toThrow(/is for staff/);
});

test("players' text is plain and pings nobody, and no muted or staff line leaves", async () => {
  const { game, far, ada } = await stage();
  const mod = await game.join("Maud", { role: "moderator" });
  await ada.type("chat @everyone <@1> **x** [a](https://a.test/b_c)", `chat ${"*".repeat(990)}`);
  await mod.type("staff secret", "@mute Ada 1h");
  await ada.type("chat rude");
  await game.tick(2);
  expect(far.posted).toEqual([
    String.raw`**Ada**: @everyone \<@1\> \*\*x\*\* \[a\](https\://a.test/b\_c)`,
    `**Ada**: ${"\\*".repeat(899)}…`,
  ]);
  expect(far.nuisances).toEqual([]);
});

test("what comes from Discord is one marked line, once, in order and across a restart", async () => {
  const { game, far, ada } = await stage();
  far.say("Ada: x", "hi\nBob tells you <@7> <:wave:9>", {
    mentions: [{ id: "7", username: "jo" }],
  });
  far.say("wren", "y".repeat(4000), { attachments: [{}] });
  far.say("hook", "loop", { webhook_id: "5" });
  far.say("wren", "pinned", { type: 6 });
  await game.tick();
  expect(ada.read().split("\n")).toEqual([
    "[chat] (Discord) Ada__x: hi Bob tells you @jo :wave:",
    `[chat] (Discord) wren: ${"y".repeat(499)}… [attachment]`,
  ]);

  const numbers = Array.from({ length: 60 }, (_, index) => String(index));
  for (const number of numbers) far.say("wren", number);
  await game.tick(5);
  const before = ada.read();
  await game.restart();
  await game.tick(6);
  expect(`${before}\n${ada.read()}`.match(/(?<=wren: ).*/g)).toEqual(numbers);

  far.hasContentIntent = false;
  far.say("wren", "withheld");
  await game.tick(5);
  expect([ada.read(), far.posted]).toEqual(["", []]);
});

test("an outage keeps the latest lines in order, through a restart, and says what was lost", async () => {
  const { game, far, ada } = await stage();
  far.fault = () => [502, {}];
  const lines = Array.from({ length: MOST_WAITING + 3 }, (_, index) =>
    `${index} `.repeat(30).trim(),
  );
  await game.turn((world) => {
    const outbox = new Outbox(world, "chat");
    for (const words of lines.slice(0, -1)) outbox.add({ speakerId: "", name: "Ada", words });
  });
  await ada.type(`chat ${lines.at(-1)}`);
  await game.tick(20);
  expect([far.requests.length < 10, game.jobs]).toEqual([true, []]);

  far.fault = () => undefined;
  await game.restart();
  await game.tick(20);
  expect(far.posted).toEqual([
    "(3 lines were lost while Discord could not be reached.)",
    ...lines.slice(3).map((words) => `**Ada**: ${words}`),
  ]);
  expect(far.requests).not.toContain("POST 429");
});

test.each([
  [
    "by its nonce",
    (far) => (method) => (method === "GET" && far.posted[0] ? [200, []] : undefined),
    3,
  ],
  ["by reading, once the nonce has lapsed", () => () => [503, {}], 130],
])("a post whose answer is lost is not doubled: %s", async (_, faultOf, seconds) => {
  const { game, far, ada } = await stage();
  far.losesAnswer = () => far.requests.length < 3;
  await ada.type("chat again");
  await game.tick();
  far.fault = faultOf(far);
  await game.tick(seconds);
  far.fault = () => undefined;
  await game.restart();
  await ada.type("chat again");
  await game.tick(2);
  expect(far.posted).toEqual(["**Ada**: again", "**Ada**: again"]);
});

test("it waits as long as a 429 asks, and passes over a message that is rejected", async () => {
  const { game, far, ada } = await stage();
  far.fault = () => [429, { retry_after: 9.5, global: true }];
  await ada.type("chat blocked");
  await game.tick(10);
  expect(far.requests).toEqual(["GET 429"]);
  far.fault = (method) => (method === "POST" ? [400, { code: 200_000 }] : undefined);
  await game.tick();
  far.fault = () => undefined;
  await ada.type("chat next");
  await game.tick();
  expect(far.posted).toEqual(["**Ada**: next"]);
});

test.each([
  [{ token: "wrong.secret" }, "GET 401"],
  [{ channelId: "1" }, "GET 404"],
])("a refusal is logged, and not soon tried again (%#)", async (settings, request) => {
  const { game, far, ada } = await stage({ ...settings, expectErrors: true });
  await ada.type("chat hello");
  await game.tick(30);
  expect([far.requests, game.errors.length]).toEqual([[request], 1]);
  expect(inspect([game.errors, game.jobs])).not.toMatch(/secret|token/);
});

test("a rejected message loses only the line at fault, through a restart too", async () => {
  const { game, far, ada } = await stage();
  far.forbidden = /rude/;
  await ada.type("chat one", "chat rude", "chat two");
  await game.tick(2);
  await game.restart();
  await ada.type("chat three");
  await game.tick(8);
  expect(far.posted).toEqual(["**Ada**: one", "**Ada**: two", "**Ada**: three"]);
});

test("after a refusal it tries again now and then, and logs it once", async () => {
  const { game, far, ada } = await stage({ expectErrors: true });
  const wait = async () => {
    const later = game.world.clock.now() + REFUSED_WAIT_SECONDS * 1000;
    vi.spyOn(game.world.clock, "now").mockReturnValue(later);
    await game.tick(2);
  };
  far.fault = () => [404, { code: 10_003 }];
  await ada.type("chat hello");
  await game.tick();
  await wait();
  expect([far.requests, game.errors.length]).toEqual([["GET 404", "GET 404"], 1]);
  far.fault = () => undefined;
  await wait();
  expect(far.posted).toEqual(["**Ada**: hello"]);
});

test("a moderator mutes one person on Discord, whatever they then call themselves", async () => {
  const { game, far, ada } = await stage();
  const mod = await game.join("Maud", { role: "moderator" });
  far.say("wren", "spam");
  await game.tick(5);
  mod.read();
  expect(await mod.type("@discord mute wran")).toMatch(/Nobody of that name/);
  await mod.type("@discord mute Wren");
  await game.restart();
  ada.read();
  far.say("robin", "more spam");
  far.say("jo", "hello", { author: { id: "3", username: "jo" } });
  await game.tick(5);
  expect(ada.read()).toBe("[chat] (Discord) jo: hello");
  expect(await mod.type("@discord", "@discord unmute wren")).toMatch(/Muted on Discord: wren\./);
  far.say("robin", "sorry");
  await game.tick(5);
  expect(ada.read()).toBe("[chat] (Discord) robin: sorry");
});

test("waiting lines follow a rename and an erasure, and a 403 on posts leaves reading alone", async () => {
  const { game, far, ada } = await stage({ expectErrors: true });
  const [admin, bob] = [await game.join("Alan", { role: "admin" }), await game.join("Bob")];
  far.fault = (method) => (method === "POST" ? [403, { code: 50_013 }] : undefined);
  await admin.type("chat first");
  await game.tick();
  await ada.type("chat mine");
  await bob.type("chat gone");
  await admin.type("@forcerename Ada Edith", "@eraseaccount Bob", "Bob");
  far.say("wren", "still here");
  await game.tick(10);
  expect(admin.read()).toContain("wren: still here");
  expect(far.requests.filter((each) => each === "POST 403")).toHaveLength(1);

  far.fault = () => undefined;
  await game.restart();
  await game.tick(2);
  expect(far.posted).toEqual(["**Alan**: first", "**Edith**: mine"]);
});
