import type { Limits } from "../../hosting/limits/limits.ts";
import { OVERSIZE_TOLERANCE } from "../refused-input.ts";
import { ERASE_CHARACTER, ERASE_LINE, IAC, SB, SE, WILL } from "./codes.ts";
import { LineBuffer } from "./line-buffer.ts";

export type TelnetInput =
  | { readonly type: "line"; readonly text: string }
  | { readonly type: "command"; readonly code: number }
  | { readonly type: "negotiation"; readonly verb: number; readonly option: number }
  | { readonly type: "subnegotiation"; readonly option: number; readonly payload: Buffer }
  /** A subnegotiation has passed the limit, and is skipped. An `endless` one may never stop. */
  | { readonly type: "oversize" | "endless" };

/** Reads a client's stream. It takes one byte at a time, so where packets end cannot matter. */
export class Parser {
  readonly #line: LineBuffer;
  readonly #maxPayload: number;
  #isAfterIac = false;
  /** WILL, WONT, DO, DONT or SB, when its option comes next. */
  #verb: number | undefined;
  #open: { readonly option: number; readonly payload: number[]; length: number } | undefined;

  constructor({ lineLength, frameBytes }: Pick<Limits, "lineLength" | "frameBytes">) {
    this.#line = new LineBuffer(lineLength);
    this.#maxPayload = frameBytes;
  }

  /** What this byte completes, if anything. */
  push(byte: number): TelnetInput | undefined {
    if (this.#verb !== undefined) return this.#option(this.#verb, byte);
    if (this.#isAfterIac) {
      this.#isAfterIac = false;
      return byte === IAC ? this.#data(byte) : this.#command(byte);
    }
    if (byte !== IAC) return this.#data(byte);
    this.#isAfterIac = true;
    return undefined;
  }

  #option(verb: number, option: number): TelnetInput | undefined {
    this.#verb = undefined;
    if (verb !== SB) return { type: "negotiation", verb, option };
    this.#open = { option, payload: [], length: 0 };
    return undefined;
  }

  /** Any command ends a subnegotiation, so a client that forgets SE loses only that one. */
  #command(code: number): TelnetInput | undefined {
    const open = this.#open;
    this.#open = undefined;
    if (code === SE && open && open.length <= this.#maxPayload)
      return { type: "subnegotiation", option: open.option, payload: Buffer.from(open.payload) };
    if (code === SB || code >= WILL) this.#verb = code;
    else if (code === ERASE_CHARACTER) this.#line.eraseCharacter();
    else if (code === ERASE_LINE) this.#line.eraseLine();
    else if (code !== SE) return { type: "command", code };
    return undefined;
  }

  #data(byte: number): TelnetInput | undefined {
    const open = this.#open;
    if (!open) {
      const text = this.#line.push(byte);
      return text === undefined ? undefined : { type: "line", text };
    }
    open.length += 1;
    if (open.length <= this.#maxPayload) open.payload.push(byte);
    else if (open.length === this.#maxPayload + 1) return { type: "oversize" };
    else if (open.length > this.#maxPayload * OVERSIZE_TOLERANCE) return { type: "endless" };
    return undefined;
  }
}
