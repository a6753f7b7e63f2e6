import { once } from "node:events";
import type { AddressInfo } from "node:net";
import { setImmediate } from "node:timers/promises";
import { pino } from "pino";
import { expect, onTestFinished, test, vi } from "vitest";
import { type ClientOptions, type WebSocket, WebSocketServer } from "ws";
import { DEFAULT_LIMITS, type Limits } from "../../hosting/limits/limits.ts";
import { echo, paragraph } from "../test-support/echo.ts";
import { ofType, TestClient, textOf } from "../test-support/test-client.ts";
import { socketOptions } from "./socket-options.ts";
import { WebSocketSession } from "./websocket-session.ts";

async function connect(changed: Partial<Limits> = {}, options?: ClientOptions) {
  const limits = { ...DEFAULT_LIMITS, ...changed };
  const server = new WebSocketServer({
    host: "127.0.0.1",
    port: 0,
    ...socketOptions(limits.frameBytes),
  });
  await once(server, "listening");
  const client = new TestClient(
    `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    options,
  );
  const [socket] = (await once(server, "connection")) as [WebSocket];
  const session = new WebSocketSession(socket, {
    address: "here",
    limits,
    log: pino({ enabled: false }),
  });
  const ended = echo(session);
  onTestFinished(() => client.close().then(() => server.close()));
  await client.opened;
  return { client, session, socket, ended };
}

function frameOf(bytes: number) {
  const message = { type: "command", text: "look", id: "big", padding: "" };
  return { ...message, padding: "x".repeat(bytes - JSON.stringify(message).length) };
}

test("lines arrive in order, and each batch leaves as one frame", async () => {
  const { client, session } = await connect();
  session.send([]);
  client.sendFrame({ type: "resume", token: "abc" });
  await client.send("look");
  expect(client.frames).toEqual([
    '[{"type":"text","channel":"info","spans":["resume abc"]}]',
    '[{"type":"text","channel":"info","spans":["look"]},{"type":"done","id":1}]',
  ]);
});

test("resize changes the size", async () => {
  const { client, session } = await connect();
  client.sendFrame({ type: "resize", columns: 100, rows: 30 });
  await client.send("look");
  expect(session.size).toEqual({ columns: 100, rows: 30 });
});

test("bad and binary frames are answered, and the session goes on", async () => {
  const { client } = await connect();
  client.sendFrame({ type: "command", text: 5, id: "a" });
  client.socket.send(Buffer.from('{"type":"command","text":"jump","id":"b"}'));
  expect(await client.send("look")).toMatchObject([
    { type: "error", code: "bad_frame" },
    { type: "done", id: "a" },
    { type: "error", code: "bad_frame", message: expect.stringContaining("binary") },
    { type: "done", id: "b" },
    { type: "text", spans: ["look"] },
    { type: "done", id: 1 },
  ]);
});

test("a text frame that is not UTF-8 ends the session", async () => {
  const { client, ended } = await connect();
  client.socket.send(Buffer.from([0xff, 0xfe]), { binary: false });
  expect(await client.closed).toBe(1007);
  await ended;
});

test("a frame at the limit runs, and one byte more is refused by name", async () => {
  const { client } = await connect();
  client.sendFrame(frameOf(16_384));
  await client.waitFor("done");
  expect(textOf(client.events)).toBe("look");
  client.sendFrame(frameOf(16_385));
  expect(await client.send("wait")).toMatchObject([
    { code: "frame_too_large", message: expect.stringContaining("16384 bytes") },
    { type: "done", id: "big" },
    { spans: ["wait"] },
    { type: "done" },
  ]);
});

test("a frame far over the limit is answered before the connection closes", async () => {
  const { client, ended } = await connect();
  client.sendFrame(frameOf(5_000_000));
  expect(await client.closed).toBe(1009);
  expect(client.events).toMatchObject([
    { code: "frame_too_large" },
    { type: "bye", reason: "limit" },
  ]);
  await ended;
});

test("in a flood every line gets exactly one done, and those that run keep their order", async () => {
  const { client } = await connect({ commandsPerSecond: 1000 });
  const ids = Array.from({ length: 3000 }, (_, id) => id);
  for (const id of ids) client.sendFrame({ type: "command", text: `${id}`, id });
  await expect.poll(() => ofType(client.events, "done").length).toBe(ids.length);
  expect(new Set(ofType(client.events, "done").map(({ id }) => id))).toEqual(new Set(ids));
  const ran = textOf(client.events).split("\n").map(Number);
  expect(ran).toEqual(ran.toSorted((a, b) => a - b));
  const refused = ofType(client.events, "error").filter(({ code }) => code === "too_many_commands");
  expect(refused.length).toBeGreaterThan(0);
  expect(ran.length + refused.length).toBe(ids.length);
});

test("a connection lasts while it answers pings, and ends a minute after it stops", async () => {
  vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] });
  onTestFinished(() => void vi.useRealTimers());
  const { client, session, socket, ended } = await connect({}, { autoPong: false });
  for (let beat = 0; beat < 10; beat++) {
    vi.advanceTimersByTime(15_000);
    await once(client.socket, "ping");
    client.socket.pong();
    await once(socket, "pong");
  }
  vi.advanceTimersByTime(59_999);
  expect(session.connected).toBe(true);
  vi.advanceTimersByTime(1);
  expect(session.connected).toBe(false);
  await Promise.all([ended, client.closed]);
  expect(client.events).toEqual([{ type: "bye", reason: "timeout" }]);
});

test("a client that never reads is dropped, with little kept for it", async () => {
  const { client, session, socket, ended } = await connect();
  client.socket.pause();
  const page = paragraph("x".repeat(50_000));
  let mostUnsent = 0;
  for (let sent = 0; sent < 2000 && session.connected; sent++) {
    session.send([page]);
    mostUnsent = Math.max(mostUnsent, socket.bufferedAmount);
    await setImmediate();
  }
  expect(session.connected).toBe(false);
  expect(mostUnsent).toBeLessThan(DEFAULT_LIMITS.unsentBytes + 60_000);
  await ended;
});

test("disconnect lets what was sent leave, and may be called twice", async () => {
  const { client, session, ended } = await connect();
  session.send([paragraph("x".repeat(900_000))]);
  session.disconnect();
  session.disconnect();
  session.send([paragraph("too late")]);
  await ended;
  expect(await client.closed).toBe(1000);
  expect(textOf(client.events)).toHaveLength(900_000);
});
