import { describe, expect, test } from "vitest";
import { DO, ERASE_CHARACTER, ERASE_LINE, GMCP, IAC, NAWS, SB, SE } from "./codes.ts";
import { command, subnegotiation } from "./encode.ts";
import { Parser } from "./parser.ts";

function parse(...pieces: (Buffer | string)[]) {
  const parser = new Parser({ lineLength: 10, frameBytes: 8 });
  return pieces.flatMap((piece) =>
    [...Buffer.from(piece)].flatMap((byte) => parser.push(byte) ?? []),
  );
}

const lines = (...texts: string[]) => texts.map((text) => ({ type: "line", text }));

describe("lines", () => {
  test.each(["\r\n", "\r\0", "\n", "\r"])("end with %j", (end) => {
    expect(parse(`a${end}${end}b${end}`)).toEqual(lines("a", "", "b"));
  });

  test("lose a whole character to each way of erasing", () => {
    expect(parse("\blo世\b🔥\x7fx", command(ERASE_CHARACTER), "ok\n")).toEqual(lines("look"));
    expect(parse("no\x15nor", command(ERASE_LINE), "yes\n")).toEqual(lines("yes"));
  });

  test("survive a command in the middle of a character", () => {
    expect(parse(Buffer.of(0xc3), command(DO, GMCP), Buffer.of(0xa9), "\n")).toEqual([
      { type: "negotiation", verb: DO, option: GMCP },
      ...lines("é"),
    ]);
  });

  test("may reach the limit in the widest characters, and are cut off beyond it", () => {
    expect(parse("🔥".repeat(10), "\n")).toEqual(lines("🔥".repeat(10)));
    expect(parse("x".repeat(1000), "\r\nlook\r\n")).toEqual(lines("x".repeat(41), "look"));
  });
});

describe("subnegotiations", () => {
  test("carry IAC doubled, both ways", () => {
    const payload = Buffer.of(0, IAC, SE, 24);
    const bytes = subnegotiation(NAWS, payload);
    expect([...bytes]).toEqual([IAC, SB, NAWS, 0, IAC, IAC, SE, 24, IAC, SE]);
    expect(parse(bytes)).toEqual([{ type: "subnegotiation", option: NAWS, payload }]);
  });

  test("are skipped past the limit", () => {
    expect(parse(subnegotiation(GMCP, Buffer.alloc(8)))).toMatchObject([{ option: GMCP }]);
    expect(parse(subnegotiation(GMCP, Buffer.alloc(9, "\n")), "a\n")).toEqual([
      { type: "oversize" },
      ...lines("a"),
    ]);
  });

  test("that lack their end give way to the next command", () => {
    expect(parse(command(SB, GMCP), "lost", command(DO, GMCP), "a\n")).toEqual([
      { type: "negotiation", verb: DO, option: GMCP },
      ...lines("a"),
    ]);
  });
});
