import { once } from "node:events";
import { Agent, request } from "node:http";
import { text } from "node:stream/consumers";
import { expect, onTestFinished, test } from "vitest";
import { serveApp } from "./test-support/serve-app.ts";

async function offering(upgrade: string) {
  const { url, app } = await serveApp(
    {},
    { fetch: async (asked) => new Response(await asked.text()) },
  );
  const agent = new Agent({ keepAlive: true, maxSockets: 1 });
  onTestFinished(() => agent.destroy());
  async function ask(path: string, body?: string, more = {}) {
    const headers = {
      connection: "Upgrade, HTTP2-Settings",
      upgrade,
      "http2-settings": "",
      ...more,
    };
    const sent = request(url + path, { agent, headers, method: body ? "POST" : "GET" });
    const [response] = await once(sent.end(body), "response");
    return [response.statusCode, await text(response)];
  }
  return { ask, app };
}

test.for(["h2c", "TLS/1.2"])("an offer of %s is passed over on every route", async (protocol) => {
  const { ask } = await offering(protocol);
  expect(await ask("/health")).toEqual([200, '{"status":"ok"}']);
  expect(await ask("/ws")).toEqual([426, expect.stringContaining("WebSocket")]);
  expect((await ask("/status"))[0]).toBe(401);
});

test.for(["h2c", "websocket"])("a body arrives whole beside an offer of %s", async (protocol) => {
  const { ask } = await offering(protocol);
  const body = "é".repeat(100_000);
  for (const more of [{}, { "transfer-encoding": "chunked" }, { expect: "100-continue" }])
    expect(await ask("/game/echo", body, more)).toEqual([200, body]);
});

test("offer after offer on one connection leaves nothing behind on it", async () => {
  const { ask, app } = await offering("h2c");
  const connected = once(app.server, "connection");
  await ask("/health");
  const [socket] = await connected;
  const listeners = () =>
    socket
      .eventNames()
      .map((name) => [name, socket.listenerCount(name)])
      .sort();
  const before = listeners();
  for (let round = 0; round < 20; round += 1) await ask("/health");
  expect(socket.destroyed).toBe(false);
  expect(listeners()).toEqual(before);
});
