import type { Socket } from "node:net";
import { Duplex } from "node:stream";
import { setImmediate as nextTurn } from "node:timers/promises";
import fc from "fast-check";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { DEFAULT_LIMITS } from "../../hosting/limits/limits.ts";
import { DO, DONT, ECHO, GMCP, IAC, MSSP, NAWS, SB, SE, WILL, WONT } from "./codes.ts";
import { command } from "./encode.ts";
import { Paragraphs } from "./paragraphs.ts";
import { TelnetSession } from "./telnet-session.ts";
import { gmcp, Heard, windowSize } from "./test-support/telnet-client.ts";

beforeEach(() => void vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "performance"] }));
afterEach(() => void vi.useRealTimers());

/** TCP may join packets, so here a stream stands in for the socket and keeps each one apart. */
async function feed(packets: Buffer[]) {
  const written: Buffer[] = [];
  const socket = new Duplex({
    read() {},
    write(chunk, _encoding, done) {
      written.push(chunk);
      done();
    },
  });
  const session = new TelnetSession(socket as Socket, {
    address: "test",
    limits: { ...DEFAULT_LIMITS, lineLength: 12, frameBytes: 40 },
    log: { info() {}, warn() {}, error() {} },
    greetingWaitMs: 1000,
    paragraphs: new Paragraphs(),
    facts: () => ({ NAME: "Moorland" }),
  });
  const lines: string[] = [];
  void (async () => {
    for (let input = await session.read(); input; input = await session.read())
      if (input.type === "command") lines.push(input.text);
  })();
  await nextTurn();
  for (const packet of packets) socket.push(packet);
  await nextTurn();
  return { socket, lines, size: session.size, output: () => Buffer.concat(written) };
}

async function outcome(packets: Buffer[]) {
  const { lines, size, output } = await feed(packets);
  return { lines, size, output: output().toString("latin1") };
}

const piece = fc.oneof(
  fc.string({ unit: "binary", maxLength: 8 }).map((text) => Buffer.from(text)),
  fc.constantFrom("\r\n", "\r\0", "\n", "\r", "\b", "é世🔥").map((text) => Buffer.from(text)),
  fc
    .tuple(fc.constantFrom(WILL, WONT, DO, DONT), fc.constantFrom(ECHO, NAWS, MSSP, GMCP, IAC))
    .map((codes) => command(...codes)),
  fc.constantFrom(20, 255, 511).map(windowSize),
  fc.constantFrom(gmcp("Core.Ping"), gmcp("x".repeat(41)), command(IAC), command(SB), command(SE)),
  fc.uint8Array({ maxLength: 3 }).map((bytes) => Buffer.from(bytes)),
);

test("however a stream is cut into packets, the result is the same", async () => {
  const opening = [command(WILL, NAWS), command(DO, GMCP)];
  const cuts = fc.array(fc.nat(), { maxLength: 10 });
  await fc.assert(
    fc.asyncProperty(fc.array(piece, { maxLength: 30, size: "max" }), cuts, async (pieces, at) => {
      const stream = Buffer.concat([...opening, ...pieces]);
      const starts = [0, ...at.map((cut) => cut % stream.length)].sort((a, b) => a - b);
      const packets = starts.map((start, index) => stream.subarray(start, starts[index + 1]));
      const whole = await outcome([stream]);
      expect(await outcome([...stream].map((byte) => Buffer.of(byte)))).toEqual(whole);
      expect(await outcome(packets)).toEqual(whole);
    }),
    { seed: 854, numRuns: 150 },
  );
});

test("a flood rests in mid-packet, and loses nothing that follows it", async () => {
  const flood = Array(500).fill(gmcp("Core.Ping"));
  const packet = Buffer.concat([command(DO, GMCP), ...flood, Buffer.from("look\n")]);
  const { socket, lines, output } = await feed([packet]);
  expect(socket.isPaused()).toBe(true);
  expect(new Heard(output()).payloads(GMCP).length).toBeLessThan(200);
  expect(lines).toEqual([]);
  while (socket.isPaused()) {
    vi.advanceTimersByTime(100);
    await nextTurn();
  }
  expect(new Heard(output()).payloads(GMCP)).toHaveLength(500);
  expect(lines).toEqual(["look"]);
});
