import { withoutEscapes } from "hearthwild/protocol";

const NUL = 0;
const BACKSPACE = 8;
const LF = 10;
const CR = 13;
const CONTROL_U = 21;
const ESCAPE = 27;
const DELETE = 127;
const MOST_BYTES_IN_A_CHARACTER = 4;

/**
 * The line that a client is typing, without the sequences that keys such as the arrows send.
 * It ends with CR LF, CR NUL, or either of CR and LF alone.
 */
export class LineBuffer {
  readonly #maxBytes: number;
  #bytes: number[] = [];
  /** So many of the bytes are known to hold no key sequence. */
  #cleaned = 0;
  #isAfterCr = false;
  #isSkipping = false;

  constructor(lineLength: number) {
    this.#maxBytes = lineLength * MOST_BYTES_IN_A_CHARACTER;
  }

  /**
   * The line, if this byte ends it. One that is sure to be too long is returned at once, to be
   * refused, and the rest of it is skipped.
   */
  push(byte: number): string | undefined {
    const isSecondHalf = this.#isAfterCr && byte === LF;
    this.#isAfterCr = byte === CR;
    if (isSecondHalf || byte === NUL) return undefined;
    if (byte === CR || byte === LF) {
      this.#removeKeys();
      if (!this.#isSkipping) return this.#take();
      this.#isSkipping = false;
    } else if (byte === BACKSPACE || byte === DELETE) this.eraseCharacter();
    else if (byte === CONTROL_U) this.eraseLine();
    else if (!this.#isSkipping && this.#bytes.push(byte) > this.#maxBytes) {
      this.#isSkipping = true;
      return this.#take();
    }
    return undefined;
  }

  eraseCharacter(): void {
    const isWithAlt = this.#bytes.at(-1) === ESCAPE;
    this.#removeKeys();
    if (isWithAlt) return;
    let erased = this.#bytes.pop();
    while (erased !== undefined && continuesCharacter(erased)) erased = this.#bytes.pop();
    this.#cleaned = this.#bytes.length;
  }

  eraseLine(): void {
    this.#bytes = [];
    this.#cleaned = 0;
  }

  #removeKeys(): void {
    if (this.#bytes.includes(ESCAPE, this.#cleaned)) {
      const typed = Buffer.from(this.#bytes.splice(this.#cleaned)).toString();
      for (const byte of Buffer.from(withoutEscapes(typed))) this.#bytes.push(byte);
    }
    this.#cleaned = this.#bytes.length;
  }

  #take(): string {
    const line = Buffer.from(this.#bytes).toString();
    this.eraseLine();
    return line;
  }
}

function continuesCharacter(byte: number): boolean {
  return byte >> 6 === 0b10;
}
