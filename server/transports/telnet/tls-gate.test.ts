import { once } from "node:events";
import { connect as connectTls } from "node:tls";
import { beforeEach, expect, onTestFinished, test, vi } from "vitest";
import type { Limits } from "../../hosting/limits/limits.ts";
import { makeCertificate } from "../../test-support/certificates.ts";
import { serveTelnet } from "./test-support/serve-telnet.ts";
import { TelnetClient } from "./test-support/telnet-client.ts";

let certificate: { cert: string; key: string };
beforeEach(async (context) => {
  certificate = await makeCertificate(context);
});

async function serveTls(limits: Partial<Limits>) {
  const served = await serveTelnet(limits, 0, {}, certificate);
  const holdPlace = vi.spyOn(served.host, "holdPlace");
  /** A connection that the server has taken, and that has not begun its handshake. */
  const stall = async () => {
    const before = holdPlace.mock.calls.length;
    const client = new TelnetClient(served.port);
    onTestFinished(() => void client.socket.destroy());
    await expect.poll(() => holdPlace.mock.calls.length).toBeGreaterThan(before);
    return client;
  };
  const hasRoom = () => {
    const leave = served.host.holdPlace("127.0.0.1");
    leave?.();
    return leave !== undefined;
  };
  return { ...served, stall, hasRoom };
}

test("a handshake counts against its address, beside the sessions, until it ends", async () => {
  const { logged, connect, open, stall, hasRoom } = await serveTls({ connectionsPerAddress: 2 });
  await connect();
  const stalled = await stall();
  await open().closed;
  expect(logged).toEqual([{ address: "127.0.0.1", limit: "connectionsPerAddress" }]);
  stalled.socket.resetAndDestroy();
  await expect.poll(hasRoom).toBe(true);
  expect((await connect()).all.text).toContain("What is your name?");
  expect(hasRoom()).toBe(false);
});

test("a handshake that trickles is ended, and a player who is in is not", async () => {
  const { join, stall } = await serveTls({});
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"], shouldAdvanceTime: true });
  onTestFinished(() => void vi.useRealTimers());
  const ada = await join("Ada");
  const slow = await stall();
  slow.write(Buffer.of(22, 3, 1, 60, 0));
  for (let second = 0; second < 10; second += 1) {
    slow.write("x");
    await vi.advanceTimersByTimeAsync(1000);
  }
  await slow.closed;
  expect((await ada.type("say hi")).text).toBe('You say, "hi"\n> ');
});

test("a client without TLS is told nothing, and gives its place back", async () => {
  const { stall, hasRoom } = await serveTls({ connectionsPerAddress: 1 });
  const plain = await stall();
  plain.write("Ada\r\nswordfish\r\n");
  await plain.closed;
  expect(plain.all.text).not.toContain("Moorland");
  await expect.poll(hasRoom).toBe(true);
});

test("a damaged record ends its session", async () => {
  const { host, stall } = await serveTls({});
  const { socket } = await stall();
  const secure = connectTls({ socket, host: "127.0.0.1", ca: certificate.cert });
  await once(
    secure.on("error", () => {}),
    "data",
  );
  expect(host.status().sessions).toBe(1);
  socket.write(Buffer.of(23, 3, 3, 0, 32, ...Buffer.alloc(32)));
  await expect.poll(() => host.status().sessions).toBe(0);
});

test("closing the port does not wait for a handshake", async () => {
  const { server, stall } = await serveTls({});
  const stalled = await stall();
  await Promise.all([server.close(), stalled.closed]);
  expect(stalled.wire).toHaveLength(0);
}, 9000);
