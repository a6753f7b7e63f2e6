import { expect, test } from "vitest";
import { sendWithUpgrade } from "../transports/test-support/early-frame.ts";
import { TestClient, textOf } from "../transports/test-support/test-client.ts";
import { isOriginAllowed } from "./origin.ts";
import { serveApp } from "./test-support/serve-app.ts";

test.each([
  [undefined, "game.test", true],
  ["http://192.168.1.9:4000", "192.168.1.9:4000", true],
  ["http://[::1]:4000", "[::1]:4000", true],
  ["https://game.test", "Game.Test:443", true],
  ["https://friend.test", "game.test", true],
  ["http://friend.test", "game.test", false],
  ["http://game.test:8080", "game.test:4000", false],
  ["https://game.test.other.test", "game.test", false],
  ["null", "game.test", false],
  ["", "", false],
])("a page at %s that connects to %s is let in: %s", (origin, host, allowed) => {
  expect(isOriginAllowed(origin, host, ["https://friend.test"])).toBe(allowed);
});

test("another site's page is refused before it becomes a session", async () => {
  const { url, sessions } = await serveApp({ allowedOrigins: ["https://friend.test"] });
  await expect(TestClient.connect(url, { origin: "https://other.test" })).rejects.toThrow("403");
  expect(sessions).toEqual([]);
  for (const origin of [undefined, url, "https://friend.test"]) {
    const client = await TestClient.connect(url, { origin });
    expect(textOf(await client.send("look"))).toBe("look");
  }
});

test.each([
  [[], "203.0.113.7", "127.0.0.1"],
  [["10.0.0.0/8"], "203.0.113.7", "127.0.0.1"],
  [["loopback"], "198.51.100.1, 203.0.113.7", "203.0.113.7"],
  [["loopback"], "::ffff:203.0.113.7", "203.0.113.7"],
  [["loopback"], "2001:db8:1:2:3:4:5:6", "2001:db8:1:2::"],
])("trusting %j, X-Forwarded-For %s counts as %s", async (trustedProxies, forwarded, address) => {
  const { url, sessions } = await serveApp({ trustedProxies });
  await TestClient.connect(url, { headers: { "x-forwarded-for": forwarded } });
  expect(sessions[0]?.address).toBe(address);
});

test("a frame in the same packet as the upgrade is not lost", async () => {
  const { url } = await serveApp();
  await expect
    .poll(sendWithUpgrade(url, { type: "command", text: "look", id: 7 }))
    .toContain('{"type":"done","id":7}');
});

test("a huge frame is told which limit it met", async () => {
  const client = await TestClient.connect((await serveApp()).url);
  client.socket.send("x".repeat(5_000_000));
  expect(await client.closed).toBe(1009);
  expect(client.events).toMatchObject([{ code: "frame_too_large" }, { type: "bye" }]);
});

test("a plain request for /ws is told to upgrade", async () => {
  expect((await fetch(`${(await serveApp()).url}/ws`)).status).toBe(426);
});

test("closing does not hang on a client that never reads", async () => {
  const { app, url } = await serveApp();
  const [polite, deaf] = await Promise.all([TestClient.connect(url), TestClient.connect(url)]);
  deaf.socket.pause();
  await app.close();
  expect(app.websocketServer.clients.size).toBe(0);
  expect(await polite.closed).toBe(1001);
  await deaf.close();
});
