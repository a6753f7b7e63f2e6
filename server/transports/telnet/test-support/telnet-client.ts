import { once } from "node:events";
import { connect, type Socket } from "node:net";
import { stripVTControlCharacters } from "node:util";
import { PASSWORD } from "../../../cli/test-support/bot.ts";
import { DO, DONT, GMCP, NAWS, TTYPE, WILL, WONT } from "../codes.ts";
import { command, subnegotiation } from "../encode.ts";

// In latin1, where a character is a byte.
const TELNET_COMMAND = /\xff(?:\xfa.*?\xff\xf0|[\xfb-\xfe].|[\xef-\xf9])/gs;
const PROMPT_END = /\xff[\xef\xf9]/;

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
  #received = Buffer.alloc(0);

  constructor(port: number) {
    this.socket = connect({ host: "127.0.0.1", port, noDelay: true });
    this.closed = new Promise((resolve) => this.socket.on("close", resolve));
    this.socket.on("error", () => {});
    this.socket.on("data", (chunk) => {
      this.#received = Buffer.concat([this.#received, chunk]);
    });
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
