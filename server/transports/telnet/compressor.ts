import { constants, deflateRawSync } from "node:zlib";

/** How far back a frame may refer. More packs a little tighter, but each frame must hash it again. */
const HISTORY_BYTES = 4096;
const SETTINGS = {
  windowBits: 13,
  memLevel: 4,
  chunkSize: 4096,
  finishFlush: constants.Z_SYNC_FLUSH,
};
/** From RFC 1950 and 1951: deflate with the usual window, and an empty block that is the last. */
const HEADER = Buffer.of(0x78, 0x9c);
const LAST_BLOCK = Buffer.of(0x03, 0x00);
const ADLER_BASE = 65_521;

/**
 * One zlib stream, made a frame at a time. Node's own would hold a quarter of a megabyte for each
 * connection, and queue its frames on the threads that hash passwords, out of the backlog's sight.
 */
export class Compressor {
  readonly #history: Buffer;
  #remembered = 0;
  #sum = 1;
  #sumOfSums = 0;

  constructor({ remembers }: { readonly remembers: boolean }) {
    this.#history = Buffer.alloc(remembers ? HISTORY_BYTES : 0);
  }

  begin(): Buffer {
    return HEADER;
  }

  /** The client can unpack all of it at once. `asItIs` keeps its size from saying anything of its words. */
  pack(frame: Buffer, asItIs: boolean): Buffer {
    const packed = deflateRawSync(frame, {
      ...SETTINGS,
      level: asItIs ? constants.Z_NO_COMPRESSION : constants.Z_DEFAULT_COMPRESSION,
      dictionary: this.#history.subarray(0, this.#remembered),
    });
    this.#remember(frame);
    this.#addToChecksum(frame);
    return packed;
  }

  end(): Buffer {
    const checksum = Buffer.alloc(4);
    checksum.writeUInt16BE(this.#sumOfSums, 0);
    checksum.writeUInt16BE(this.#sum, 2);
    return Buffer.concat([LAST_BLOCK, checksum]);
  }

  #remember(frame: Buffer): void {
    const history = this.#history;
    const added = Math.min(frame.length, history.length);
    const kept = Math.min(this.#remembered, history.length - added);
    history.copyWithin(0, this.#remembered - kept, this.#remembered);
    frame.copy(history, kept, frame.length - added);
    this.#remembered = kept + added;
  }

  #addToChecksum(frame: Buffer): void {
    for (const byte of frame) {
      this.#sum = (this.#sum + byte) % ADLER_BASE;
      this.#sumOfSums = (this.#sumOfSums + this.#sum) % ADLER_BASE;
    }
  }
}
