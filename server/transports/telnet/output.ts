import { MCCP2 } from "./codes.ts";
import { Compressor } from "./compressor.ts";
import { subnegotiation } from "./encode.ts";

/** The bytes that are due to a client, in order, and compressed while MCCP2 is on. */
export class Output {
  readonly #isEncrypted: boolean;
  readonly #frame: Buffer[] = [];
  readonly #ready: Buffer[] = [];
  #compressor: Compressor | undefined;
  #holdsSecret = false;

  constructor(isEncrypted: boolean) {
    this.#isEncrypted = isEncrypted;
  }

  write(bytes: Buffer): void {
    this.#frame.push(bytes);
  }

  /** The frame that is being written will not be made smaller. */
  noteSecret(): void {
    this.#holdsSecret = true;
  }

  startCompressing(): void {
    this.write(subnegotiation(MCCP2, Buffer.alloc(0)));
    this.#endFrame();
    // TLS does not hide sizes. If a frame could refer to earlier ones, someone who watches the wire
    // could send the player guesses at a private message, and see which of them shrink.
    this.#compressor = new Compressor({ remembers: !this.#isEncrypted });
    this.#ready.push(this.#compressor.begin());
  }

  stopCompressing(): void {
    if (!this.#compressor) return;
    this.#endFrame();
    this.#ready.push(this.#compressor.end());
    this.#compressor = undefined;
  }

  take(): Buffer {
    this.#endFrame();
    return Buffer.concat(this.#ready.splice(0));
  }

  #endFrame(): void {
    const pieces = this.#frame.splice(0);
    if (this.#compressor && pieces.length > 0)
      this.#ready.push(this.#compressor.pack(Buffer.concat(pieces), this.#holdsSecret));
    else for (const piece of pieces) this.#ready.push(piece);
    this.#holdsSecret = false;
  }
}
