import type { ISession } from "../../engine/core/session.ts";
import { TTYPE } from "./codes.ts";
import { subnegotiation } from "./encode.ts";

const IS = 0;
const SEND = 1;
/** MTTS has a client give its name, then its kind of terminal, then its bits. */
const MTTS_ROUNDS = 3;
const MTTS_ANSI = 1;
const MTTS_SCREEN_READER = 64;
const USUAL_SIZE = { columns: 80, rows: 24 };
const FEWEST_COLUMNS = 10;

/** What a client has said about its screen, by NAWS and TTYPE. */
export class Terminal {
  size: ISession["size"] = USUAL_SIZE;
  /** Until it negotiates, the far end may be a bare socket. */
  speaksTelnet = false;
  #types: string[] = [];
  #isDumb = false;
  #bits: number | undefined;

  get hasScreenReader(): boolean {
    return ((this.#bits ?? 0) & MTTS_SCREEN_READER) !== 0;
  }

  get colors(): boolean {
    if (this.#bits === undefined) return this.speaksTelnet && !this.#isDumb;
    return (this.#bits & MTTS_ANSI) !== 0 && !this.hasScreenReader;
  }

  /** A client marks the end of its list by repeating itself. */
  get hasToldAll(): boolean {
    const [first, second] = this.#types;
    return this.#types.length === MTTS_ROUNDS || (second !== undefined && first === second);
  }

  /** All rounds go at once, as MTTS advises, so that the greeting waits for one round trip only. */
  askTypes(): Buffer {
    this.#types = [];
    return Buffer.concat(Array(MTTS_ROUNDS).fill(subnegotiation(TTYPE, Buffer.of(SEND))));
  }

  readType(payload: Buffer): void {
    if (payload[0] !== IS) return;
    const type = payload.subarray(1).toString().toUpperCase();
    if (this.#types.length < MTTS_ROUNDS) this.#types.push(type);
    const bits = /^MTTS (\d+)$/.exec(type)?.[1];
    if (bits !== undefined) this.#bits = Number(bits);
    else this.#isDumb = type === "DUMB";
  }

  /** Zero means that the client does not know. */
  readSize(payload: Buffer): void {
    if (payload.length !== 4) return;
    this.size = {
      columns: Math.max(payload.readUInt16BE(0) || USUAL_SIZE.columns, FEWEST_COLUMNS),
      rows: payload.readUInt16BE(2) || USUAL_SIZE.rows,
    };
  }
}
