import { setTimeout as sleep } from "node:timers/promises";
import { gunzipSync } from "node:zlib";
import { defineGame } from "hearthwild";
import { basic } from "hearthwild/basic";
import { expect, test } from "vitest";
import { startForTest } from "../../serving/test-support/start-for-test.ts";
import { databases } from "../../storage/test-support/databases.ts";
import { freePort } from "../../storage/test-support/postgres-server.ts";
import { Bot } from "../test-support/bot.ts";
import { startNginx } from "../test-support/nginx.ts";
import { serveForTest } from "../test-support/serve-for-test.ts";

/** Longer than the sample waits for a frozen server. */
const SLOW_MS = 3_500;

const game = defineGame({
  name: "second",
  uses: [basic],
  routes: {
    "POST /slow": async (request) => {
      await sleep(SLOW_MS);
      return new Response(`${request.url} ${await request.text()}`);
    },
  },
});

test("the manual's nginx leaves a frozen server, and waits for a slow request and an idle player", async (context) => {
  const first = await serveForTest(await databases().at(-1).fresh());
  const standbyPort = await freePort();
  const { url, ca, ask } = await startNginx(
    [Number(new URL(first.url).port), standbyPort],
    context,
  );
  const headers = { authorization: `Bearer ${await first.adminToken()}` };
  expect(String(gunzipSync((await ask("/admin/backup", { headers })).body))).toContain("basic");
  const idle = await Bot.connect(url, { ca, origin: url });
  expect(await idle.waitFor("hello")).toMatchObject({ game: "basic" });

  first.cli.child.kill("SIGSTOP");
  const second = await startForTest({ game, trustProxy: ["loopback"] });
  await second.listen(standbyPort);
  const [health, moved, slow] = await Promise.all([
    ask("/health"),
    Bot.connect(url, { ca, origin: url, handshakeTimeout: 20_000 }),
    ask("/game/slow?a=%2F", { body: "once" }),
  ]);
  expect(health.status).toBe(200);
  expect(await moved.waitFor("hello")).toMatchObject({ game: "second" });
  expect(String(slow.body)).toBe(`${url}/game/slow?a=%2F once`);

  first.cli.child.kill("SIGCONT");
  expect(await idle.type("Ada")).toEqual(expect.any(String));
  await Promise.all([first.kill(), second.stop()]);
  expect((await ask("/health")).status).toBe(502);
});
