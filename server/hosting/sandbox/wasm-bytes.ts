/** Reads the binary format of WebAssembly. */
export class WasmReader {
  readonly bytes: Uint8Array;
  at = 0;

  constructor(bytes: Uint8Array) {
    this.bytes = bytes;
  }

  get isDone(): boolean {
    return this.at >= this.bytes.length;
  }

  byte(): number {
    return this.bytes[this.at++] ?? 0;
  }

  /** Reads an unsigned LEB128 number. It also serves to pass over a signed one. */
  number(): number {
    for (let value = 0, scale = 1; ; scale *= 128) {
      const byte = this.byte();
      value += (byte & 127) * scale;
      if (byte < 128) return value;
    }
  }

  /** Reads a length, and that many bytes. */
  sized(): Uint8Array {
    const length = this.number();
    this.at += length;
    return this.bytes.subarray(this.at - length, this.at);
  }

  /** Reads an instruction, and gives its opcode. One that has the prefix 0xfc is given as 0xfcNN. */
  instruction(): number {
    const first = this.byte();
    const opcode = first === 0xfc ? 0xfc00 + this.number() : first;
    if (opcode === 0x43) this.at += 4;
    else if (opcode === 0x44) this.at += 8;
    else
      for (let left = opcode === 0x0e ? this.number() + 1 : operandsOf(opcode); left > 0; left--)
        this.number();
    return opcode;
  }
}

/** By range of opcodes, how many numbers follow. */
const OPERANDS = [
  [0x45, 0xc4, 0], // arithmetic
  [0x20, 0x24, 1], // variables
  [0x28, 0x3e, 2], // loads and stores
  [0x3f, 0x42, 1], // the memory's size, and whole numbers
  [0x00, 0x01, 0], // unreachable, nop
  [0x02, 0x04, 1], // block, loop, if
  [0x05, 0x05, 0], // else
  [0x0b, 0x0b, 0], // end
  [0x0c, 0x0d, 1], // br, br_if
  [0x0f, 0x0f, 0], // return
  [0x10, 0x10, 1], // call
  [0x11, 0x11, 2], // call_indirect
  [0x1a, 0x1b, 0], // drop, select
  [0xfc00, 0xfc07, 0], // truncations
  [0xfc0a, 0xfc0a, 2], // memory.copy
  [0xfc0b, 0xfc0b, 1], // memory.fill
] as const;

function operandsOf(opcode: number): number {
  for (const range of OPERANDS) if (opcode >= range[0] && opcode <= range[1]) return range[2];
  throw new Error(`The WebAssembly opcode 0x${opcode.toString(16)} is not known here.`);
}

export function leb128(value: number): number[] {
  return value < 128 ? [value] : [(value & 127) | 128, ...leb128(value >>> 7)];
}

/** Joins some pieces, and puts their length first. */
export function sized(pieces: readonly Uint8Array[]): Uint8Array {
  const length = pieces.reduce((sum, piece) => sum + piece.length, 0);
  return Buffer.concat([Uint8Array.from(leb128(length)), ...pieces]);
}
