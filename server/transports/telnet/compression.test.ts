import { randomBytes } from "node:crypto";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { makeCertificate } from "../../test-support/certificates.ts";
import { DO, DONT, MCCP2 } from "./codes.ts";
import { command, subnegotiation } from "./encode.ts";
import { Output } from "./output.ts";
import { serveTelnet } from "./test-support/serve-telnet.ts";
import { Heard, type TelnetClient, unpacked } from "./test-support/telnet-client.ts";

const ON = command(DO, MCCP2);

async function bytesFor(client: TelnetClient, line: string) {
  const before = client.wire.length;
  await client.type(line);
  return client.wire.length - before;
}

test("each frame can be unpacked as soon as it is sent, and the stream ends whole", () => {
  const frame = fc
    .tuple(fc.string({ minLength: 1 }), fc.constantFrom(1, 3, 100, 700, 20_000), fc.boolean())
    .map(([text, times, isSecret]) => ({ bytes: Buffer.from(text.repeat(times)), isSecret }));
  fc.assert(
    fc.property(fc.array(frame), fc.boolean(), (frames, isEncrypted) => {
      const output = new Output(isEncrypted);
      const [written, wire] = [[subnegotiation(MCCP2, Buffer.alloc(0))], [] as Buffer[]];
      output.startCompressing();
      for (const { bytes, isSecret } of frames) {
        if (isSecret) output.noteSecret();
        output.write(bytes);
        written.push(bytes);
        wire.push(output.take());
        expect(unpacked(Buffer.concat(wire)).equals(Buffer.concat(written))).toBe(true);
      }
      output.stopCompressing();
      const whole = unpacked(Buffer.concat([...wire, output.take()]), true);
      expect(whole.equals(Buffer.concat(written))).toBe(true);
    }),
    { seed: 1950, numRuns: 40 },
  );
});

test("a game is compressed from the client's word to its last, and what recurs costs little", async () => {
  const ada = await (await serveTelnet()).join("Ada", ON);
  const line = `say ${randomBytes(30).toString("hex")}`;
  await ada.type(line);
  expect(await bytesFor(ada, line)).toBeLessThan(25);
  ada.write("se\nsay bye\nquit\n");
  await ada.closed;
  expect(new Heard(unpacked(ada.wire, true)).text).toMatch(/Peat Hut.*"bye"\n.+\n$/s);
  expect(ada.wire.includes("Peat Hut")).toBe(false);
});

test("DONT ends the stream before it is answered, and DO starts another", async () => {
  const ada = await (await serveTelnet()).join("Ada", ON);
  ada.write(command(DONT, MCCP2));
  await ada.type("say in the open");
  expect(new Heard(unpacked(ada.wire, true)).negotiations).toContain(`WONT ${MCCP2}`);
  expect(ada.wire.includes(Buffer.of(255, 252, MCCP2))).toBe(true);
  expect(ada.wire.includes("in the open")).toBe(true);
  ada.write(ON);
  expect((await ada.type("say packed again")).text).toContain("packed again");
  expect(ada.wire.includes("packed again")).toBe(false);
});

describe.each([
  ["in the clear", async () => undefined],
  ["over TLS", makeCertificate],
])("%s", (_name, certificate) => {
  test("the last words of a server that stops arrive, in a whole stream", async (context) => {
    const { host, join } = await serveTelnet({}, 0, {}, await certificate(context));
    const ada = await join("Ada", ON);
    await host.stop();
    await ada.closed;
    expect(new Heard(unpacked(ada.wire, true)).text).toContain("The server is stopping.");
    expect(ada.wire.includes("The server is stopping.")).toBe(false);
  });

  test("a client that never reads is dropped", async (context) => {
    const limits = { unsentBytes: 1000 };
    const tls = await certificate(context);
    const { game, host, logged, join } = await serveTelnet(limits, 0, {}, tls);
    (await join("Ada", ON)).socket.pause();
    const ada = game.character("Ada");
    const spans = [randomBytes(150_000).toString("base64")];
    for (let sent = 0; sent < 500 && logged.length === 0; sent += 1)
      await game.turn(() => ada.send({ type: "text", channel: "info", preformatted: true, spans }));
    expect(logged).toMatchObject([{ limit: "unsentBytes" }]);
    await expect.poll(() => host.status().players).toBe(0);
  });
});

test("over TLS, sizes tell neither what was said before nor what a secret holds", async (context) => {
  const ada = await (await serveTelnet({}, 0, {}, await makeCertificate(context))).join("Ada", ON);
  const guess = "say the key is under the third stone";
  expect(await bytesFor(ada, guess)).toBe(await bytesFor(ada, guess));
  expect(await bytesFor(ada, `say ${"a".repeat(60)}`)).toBeLessThan(40);
  expect(await bytesFor(ada, `confide ${"a".repeat(60)}`)).toBe(
    await bytesFor(ada, `confide ${randomBytes(30).toString("hex")}`),
  );
});
