import { IAC, SB, SE } from "./codes.ts";

export function command(...codes: readonly number[]): Buffer {
  return Buffer.of(IAC, ...codes);
}

/** Text as it travels: UTF-8, with CR LF between lines. */
export function data(text: string): Buffer {
  return doubleIac(Buffer.from(text.replaceAll("\n", "\r\n")));
}

export function subnegotiation(option: number, payload: Buffer): Buffer {
  return Buffer.concat([command(SB, option), doubleIac(payload), command(SE)]);
}

function doubleIac(bytes: Buffer): Buffer {
  if (!bytes.includes(IAC)) return bytes;
  return Buffer.from([...bytes].flatMap((byte) => (byte === IAC ? [IAC, IAC] : [byte])));
}
