import { leb128, sized, WasmReader } from "./wasm-bytes.ts";

/** What a module exports once it has been through `addGauges`. */
export interface Gauges {
  /** Each call and each round of a loop takes one, and a bulk copy takes more. Below zero, the module traps. */
  readonly fuel: { value: number };
  /** The stack pointer, which falls as calls nest. */
  readonly stack: { value: number };
  /** The module traps when the stack pointer is below it. */
  readonly floor: { value: number };
}

const SECTION = { globals: 6, exports: 7, code: 10 } as const;
const [LOOP, COPY, FILL] = [0x03, 0xfc0a, 0xfc0b];
const [GET, SET, CONST, LESS, MINUS, SHIFT] = [0x23, 0x24, 0x41, 0x48, 0x6b, 0x76];
const TRAP_IF_SO = [0x04, 0x40, 0x00, 0x0b];
const newGlobal = (value: number): number[] => [0x7f, 0x01, CONST, ...leb128(value), 0x0b];
/** What the module has to start itself with. */
const FIRST_FUEL = 2 ** 30;

/** Emscripten makes one global, the stack pointer. The others are added here. */
const [STACK, FUEL, FLOOR, LENGTH] = [0, 1, 2, 3];

const spend = (...amount: number[]): number[] => [
  ...[GET, FUEL, ...amount, MINUS, SET, FUEL],
  ...[GET, FUEL, CONST, 0, LESS, ...TRAP_IF_SO],
];
const IN_LOOP = Uint8Array.from(spend(CONST, 1));
const ON_CALL = Uint8Array.from([...spend(CONST, 1), GET, STACK, GET, FLOOR, LESS, ...TRAP_IF_SO]);
/** One for each 16 bytes. Their number is the last operand. */
const BEFORE_BULK = Uint8Array.of(SET, LENGTH, ...spend(GET, LENGTH, CONST, 4, SHIFT), GET, LENGTH);

/**
 * Makes a WebAssembly module count its own work. QuickJS counts only a script's jumps and calls, so one
 * `indexOf` could run for minutes. A timer would stop that, but at another point in each replay, and
 * perhaps in the middle of the world's own code.
 */
export function addGauges(wasm: Uint8Array): Uint8Array {
  const reader = new WasmReader(wasm.subarray(8));
  const pieces = [wasm.subarray(0, 8)];
  while (!reader.isDone) {
    const id = reader.byte();
    pieces.push(Uint8Array.of(id), sized(rewriteSection(id, reader.sized())));
  }
  return Buffer.concat(pieces);
}

function rewriteSection(id: number, section: Uint8Array): Uint8Array[] {
  const reader = new WasmReader(section);
  const count = reader.number();
  const extended = (entries: readonly number[][]): Uint8Array[] => [
    Uint8Array.from(leb128(count + entries.length)),
    section.subarray(reader.at),
    Uint8Array.from(entries.flat()),
  ];
  if (id === SECTION.globals) {
    if (count !== 1) throw new Error("This build of QuickJS has other globals than its stack's.");
    return extended([FIRST_FUEL, 0, 0].map(newGlobal));
  }
  if (id === SECTION.exports) {
    const globals = Object.entries({ stack: STACK, fuel: FUEL, floor: FLOOR });
    return extended(globals.map(([name, at]) => [...sized([Buffer.from(name)]), 0x03, at]));
  }
  if (id !== SECTION.code) return [section];
  const bodies = Array.from({ length: count }, () => sized(rewriteFunction(reader.sized())));
  return [Uint8Array.from(leb128(count)), ...bodies];
}

function rewriteFunction(body: Uint8Array): Uint8Array[] {
  const reader = new WasmReader(body);
  const pieces: Uint8Array[] = [];
  let copied = 0;
  const insert = (at: number, code: Uint8Array): void => {
    pieces.push(body.subarray(copied, at), code);
    copied = at;
  };
  // Each run of local variables is a count and a type.
  for (let left = reader.number() * 2; left > 0; left--) reader.number();
  insert(reader.at, ON_CALL);
  while (!reader.isDone) {
    const start = reader.at;
    const opcode = reader.instruction();
    if (opcode === LOOP) insert(reader.at, IN_LOOP);
    else if (opcode === COPY || opcode === FILL) insert(start, BEFORE_BULK);
  }
  return [...pieces, body.subarray(copied)];
}
