import { TTYPE } from "./codes.ts";
import { subnegotiation } from "./encode.ts";

export const MTTS_ANSI = 1;
export const MTTS_UTF_8 = 4;
export const MTTS_SCREEN_READER = 64;

const IS = 0;
const SEND = 1;
const MOST_TYPES = 8;
/** RFC 1091 allows a name no more. */
const LONGEST_NAME = 40;

/** Asks a client for one terminal type after another, until it repeats itself. */
export class TerminalTypes {
  readonly #write: (bytes: Buffer) => void;
  #names: string[] = [];
  #current: string | undefined;
  #bits: number | undefined;
  #isListEnded = false;

  constructor(write: (bytes: Buffer) => void) {
    this.#write = write;
  }

  /** By MTTS, the name of the client. */
  get first(): string | undefined {
    return this.#names[0];
  }

  get current(): string | undefined {
    return this.#current;
  }

  /** The bits of MTTS are the last thing that a client has to say. */
  get areKnown(): boolean {
    return this.#isListEnded || this.#bits !== undefined;
  }

  /** Undefined for a client that does not speak MTTS. */
  claims(bit: number): boolean | undefined {
    return this.#bits === undefined ? undefined : (this.#bits & bit) !== 0;
  }

  askFromStart(): void {
    this.#names = [];
    this.#isListEnded = false;
    this.#ask();
  }

  receive(payload: Buffer): void {
    if (payload[0] !== IS) return;
    const name = payload.toString("latin1", 1, 1 + LONGEST_NAME).toUpperCase();
    const bits = /^MTTS (\d+)$/.exec(name)?.[1];
    if (bits === undefined) this.#current = name;
    else this.#bits = Number(bits);
    if (this.#isListEnded) return;

    const isRepeat = this.#names.includes(name);
    this.#isListEnded = isRepeat || this.#names.push(name) === MOST_TYPES;
    // A terminal becomes each type that it names. One more request takes it back to its first and best.
    const isLeftAtLast = isRepeat && name !== this.first && this.#bits === undefined;
    if (!this.#isListEnded || isLeftAtLast) this.#ask();
  }

  #ask(): void {
    this.#write(subnegotiation(TTYPE, Buffer.of(SEND)));
  }
}
