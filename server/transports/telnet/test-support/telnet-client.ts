import { once } from "node:events";
import { connect, type Socket } from "node:net";
import { connect as connectTls } from "node:tls";
import { stripVTControlCharacters } from "node:util";
import { constants, inflateSync } from "node:zlib";
import { PASSWORD } from "../../../cli/test-support/bot.ts";
import { DO, DONT, GMCP, MCCP2, NAWS, TTYPE, WILL, WONT } from "../codes.ts";
import { command, subnegotiation } from "../encode.ts";

// In latin1, where a character is a byte.
const TELNET_COMMAND = /\xff(?:\xfa.*?\xff\xf0|[\xfb-\xfe].|[\xef-\xf9])/gs;
const PROMPT_END = /\xff[\xef\xf9]/;

const COMPRESSION_STARTS = subnegotiation(MCCP2, Buffer.alloc(0));

export function windowSize(columns: number) {
  return subnegotiation(NAWS, Buffer.of(columns >> 8, columns & 255, 0, 24));
}

/** What a client says to be known by these terminal types. */
export function terminalTypes(...types: string[]) {
  const answers = types.map((type) => subnegotiation(TTYPE, Buffer.from(`\0${type}`)));
  return Buffer.concat([command(WILL, TTYPE), ...answers]);
}

export function gmcp(message: string) {
  return subnegotiation(GMCP, Buffer.from(message));
}

/** Undoes MCCP2, as far as the bytes go. With `isWhole`, a stream that lacks its end throws. */
export function unpacked(wire: Buffer, isWhole = false): Buffer {
  const at = wire.indexOf(COMPRESSION_STARTS);
  if (at < 0) return wire;
  const start = at + COMPRESSION_STARTS.length;
  const finishFlush = isWhole ? constants.Z_FINISH : constants.Z_SYNC_FLUSH;
  const { buffer, engine } = Object(inflateSync(wire.subarray(start), { finishFlush, info: true }));
  const rest = unpacked(wire.subarray(start + engine.bytesWritten), isWhole);
  return Buffer.concat([wire.subarray(0, start), buffer, rest]);
}

/** A stretch of what the server sent. */
export class Heard {
  readonly bytes: Buffer;

  constructor(bytes: Buffer) {
    this.bytes = bytes;
  }

  /** Without telnet commands. */
  get styled() {
    const text = this.bytes.toString("latin1").replace(TELNET_COMMAND, "");
    return Buffer.from(text, "latin1").toString();
  }

  get text() {
    return stripVTControlCharacters(this.styled).replaceAll("\r\n", "\n");
  }

  /** Such as "WILL 1". */
  get negotiations() {
    const verbs: Record<number, string> = {
      [WILL]: "WILL",
      [WONT]: "WONT",
      [DO]: "DO",
      [DONT]: "DONT",
    };
    return this.#commands.flatMap(([, verb = 0, option]) =>
      verbs[verb] ? [`${verbs[verb]} ${option}`] : [],
    );
  }

  payloads(option: number) {
    return this.#commands
      .filter((bytes) => bytes.length > 3 && bytes[2] === option)
      .map((bytes) => bytes.subarray(3, -2).toString());
  }

  /** The bodies of the GMCP messages of that name. */
  gmcp(name: string) {
    return this.payloads(GMCP)
      .filter((message) => message.startsWith(`${name} `))
      .map((message) => JSON.parse(message.slice(name.length)));
  }

  get #commands() {
    const found = this.bytes.toString("latin1").match(TELNET_COMMAND) ?? [];
    return found.map((bytes) => Buffer.from(bytes, "latin1"));
  }
}

/** A real socket that negotiates only what a test writes to it. */
export class TelnetClient {
  readonly socket: Socket;
  readonly closed: Promise<unknown>;
  /** All that has come, still compressed. */
  wire = Buffer.alloc(0);

  /** With a certificate to trust, it speaks TLS. */
  constructor(port: number, ca?: string) {
    const where = { host: "127.0.0.1", port, noDelay: true };
    this.socket = ca ? connectTls({ ...where, ca }) : connect(where);
    this.closed = new Promise((resolve) => this.socket.on("close", resolve));
    this.socket.on("error", () => {});
    this.socket.on("data", (chunk) => {
      this.wire = Buffer.concat([this.wire, chunk]);
    });
  }

  get #received() {
    return unpacked(this.wire);
  }

  get all() {
    return new Heard(this.#received);
  }

  write(...pieces: (Buffer | string)[]) {
    this.socket.write(Buffer.concat(pieces.map((piece) => Buffer.from(piece))));
  }

  /** What comes from now until `isEnough` says so, which by default is at a prompt. */
  async hear(isEnough = (heard: Heard) => PROMPT_END.test(heard.bytes.toString("latin1"))) {
    const from = this.#received.length;
    while (true) {
      const heard = new Heard(this.#received.subarray(from));
      if (isEnough(heard)) return heard;
      if (this.socket.destroyed) throw new Error(`The connection ended after:\n${heard.text}`);
      await Promise.race([once(this.socket, "data"), this.closed]);
    }
  }

  type(line: string) {
    this.write(`${line}\r\n`);
    return this.hear();
  }

  /** From the first question on. Returns what came with the first prompt of play. */
  async signUp(name: string) {
    for (const answer of [name, "yes", PASSWORD]) await this.type(answer);
    return this.type(PASSWORD);
  }
}
