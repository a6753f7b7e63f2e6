import { expect, test } from "vitest";
import { CHARSET, DO, DONT, TTYPE, WILL, WONT } from "./codes.ts";
import { command, subnegotiation } from "./encode.ts";
import { serveTelnet } from "./test-support/serve-telnet.ts";
import { terminalTypes } from "./test-support/telnet-client.ts";

const charset = (payload: string) => subnegotiation(CHARSET, Buffer.from(payload));
const mtts = (bits: number) => terminalTypes("CLIENT", "ANSI", `MTTS ${bits}`);
const ACCEPTS = [command(DO, CHARSET), charset("\x02UTF-8")];
const REJECTS = [command(DO, CHARSET), charset("\x03")];

test("UTF-8 is offered, and the greeting waits for the answer", async () => {
  const ada = (await serveTelnet({}, 600_000)).open();
  await ada.hear(({ negotiations }) => negotiations.includes(`WILL ${CHARSET}`));
  ada.write(command(DO, CHARSET), command(WONT, TTYPE));
  const request = await ada.hear((heard) => heard.payloads(CHARSET).length > 0);
  expect([request.payloads(CHARSET), request.text]).toEqual([["\x01;UTF-8"], ""]);
  ada.write(charset("\x02UTF-8"));
  expect((await ada.hear()).text).toContain("What is your name?");
});

test.each([
  ["\x01 ISO-8859-1 utf-8", "\x02utf-8"],
  ["\x01[TTABLE]\x01;UTF-8", "\x02UTF-8"],
  ["\x01;KOI8-R;UTF-16", "\x03"],
  ["\x01", "\x03"],
  ["\x04\x01table", "\x05"],
])("a client's own %j is answered with %j", async (request, answer) => {
  const ada = await (await serveTelnet()).connect(command(WILL, CHARSET), charset(request));
  await ada.type("Ada");
  expect(ada.all.negotiations).toContain(`DO ${CHARSET}`);
  expect(ada.all.payloads(CHARSET)).toEqual([answer]);
});

test("when two requests cross, the client's is rejected", async () => {
  const opening = [command(DO, CHARSET), command(WILL, CHARSET), charset("\x01;UTF-8")];
  const ada = await (await serveTelnet()).connect(...opening);
  await ada.type("Ada");
  expect(ada.all.payloads(CHARSET)).toEqual(["\x01;UTF-8", "\x03"]);
});

test("signs are respelled only for a client that says it lacks UTF-8", async () => {
  const { join } = await serveTelnet();
  const [whole, respelled] = ["café ×2… 世", "cafe x2... 世"];
  const clients = [
    [await join("Ada"), whole],
    [await join("Bob", command(DONT, CHARSET), mtts(5)), whole],
    [await join("Cyd", ...ACCEPTS, mtts(1)), whole],
    [await join("Dot", ...REJECTS, mtts(5)), whole],
    [await join("Eve", ...REJECTS), respelled],
    [await join("Fay", mtts(1)), respelled],
  ] as const;
  clients[0][0].write(`say ${whole}\n`);
  for (const [client, words] of clients)
    await expect.poll(() => client.all.text).toContain(`"${words}"`);
});
