import { once } from "node:events";
import type { AddressInfo } from "node:net";
import { pino } from "pino";
import { expect, onTestFinished, test } from "vitest";
import { type WebSocket, WebSocketServer } from "ws";
import { DEFAULT_LIMITS } from "../../hosting/limits/limits.ts";
import { scene } from "../../test-support/scenes.ts";
import { TestClient, textOf } from "../test-support/test-client.ts";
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
  const connect = async () => {
    const client = new TestClient(`http://127.0.0.1:${(server.address() as AddressInfo).port}`);
    clients.push(client);
    const [socket] = (await once(server, "connection")) as [WebSocket];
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
