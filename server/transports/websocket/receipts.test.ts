import { once } from "node:events";
import type { AddressInfo } from "node:net";
import { pino } from "pino";
import { expect, onTestFinished, test } from "vitest";
import { WebSocket, WebSocketServer } from "ws";
import { DEFAULT_LIMITS } from "../../hosting/limits/limits.ts";
import { scene } from "../../test-support/scenes.ts";
import { TestClient, textOf } from "../test-support/test-client.ts";
import { Receipts } from "./receipts.ts";
import { WebSocketSession } from "./websocket-session.ts";

/** Bob has got one tell. Then his link has died unnoticed, and he has been told another. */
async function afterSilentDrop() {
  const { game, ada } = await scene();
  const server = new WebSocketServer({ host: "127.0.0.1", port: 0 });
  await once(server, "listening");
  const clients: TestClient[] = [];
  onTestFinished(async () => {
    await Promise.all(clients.map((client) => client.close()));
    server.close();
  });
  const connect = async ({ isDead = false } = {}) => {
    const client = new TestClient(`http://127.0.0.1:${(server.address() as AddressInfo).port}`);
    clients.push(client);
    const [socket] = (await once(server, "connection")) as [WebSocket];
    if (isDead) socket.pause();
    const options = { address: "here", limits: DEFAULT_LIMITS, log: pino({ enabled: false }) };
    void game.running.sessions.acceptAs(new WebSocketSession(socket, options), { name: "Bob" });
    await client.waitFor("room");
    return { client, socket };
  };
  const { client, socket } = await connect();
  await ada.type("tell bob heard");
  client.socket.pause();
  ada.session.push({ type: "command", text: "tell bob swallowed" });
  await expect.poll(() => ada.read()).toContain("swallowed");
  return { game, socket, connect };
}

test.each([
  ["the server notices first", true],
  ["its player is back first", false],
])("a tell that a dead link swallows is told again, if %s", async (_when, isNoticed) => {
  const { game, socket, connect } = await afterSilentDrop();
  if (isNoticed) {
    socket.terminate();
    await game.settle();
  }
  const { client } = await connect();
  await game.settle();
  await client.send("look");
  expect(textOf(client.events).match(/tells you, "\w+"/g)).toEqual(['tells you, "swallowed"']);
});

test("a kept tell is kept again if the link that it was delivered on dies too", async () => {
  const { game, socket, connect } = await afterSilentDrop();
  socket.terminate();
  await game.settle();
  (await connect({ isDead: true })).socket.terminate();
  const { client } = await connect();
  await game.settle();
  await client.send("look");
  expect(textOf(client.events).match(/tells you, "\w+"/g)).toEqual(['tells you, "swallowed"']);
});

test("a peer that answers only its latest ping still gives receipts", async () => {
  const server = new WebSocketServer({ host: "127.0.0.1", port: 0 });
  await once(server, "listening");
  const peer = new WebSocket(`ws://127.0.0.1:${(server.address() as AddressInfo).port}`, {
    autoPong: false,
  });
  onTestFinished(() => {
    peer.terminate();
    server.close();
  });
  let pings = 0;
  peer.on("ping", (data) => pings++ > 0 && peer.pong(data));
  const [socket] = await once(server, "connection");
  const receipts = new Receipts(socket);
  const both = Promise.all([receipts.request(), receipts.request()]);
  socket.ping();
  expect(await both).toEqual([true, true]);
});
