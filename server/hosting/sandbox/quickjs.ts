import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { addGauges, type Gauges } from "./add-gauges.ts";

// This file relies on the insides of one build, so package.json names its exact version.

const PAGES = 256;
/** The build's memory holds its static data, then a stack of this size, and then the heap. */
const STACK_BYTES = 5 * 1024 * 1024;

/** The part of the library's C interface that is used. Each number is an address. */
export interface Library {
  _malloc(bytes: number): number;
  _QTS_NewRuntime(): number;
  _QTS_NewContext(runtime: number, intrinsics: 0): number;
  _QTS_RuntimeSetMaxStackSize(runtime: number, bytes: number): void;
  _QTS_RuntimeEnableInterruptHandler(runtime: number): void;
  _QTS_IsJobPending(runtime: number): number;
  _QTS_NewFunction(context: number, name: number, length: number, isClass: 0, id: number): number;
  _QTS_NewString(context: number, text: number): number;
  _QTS_GetString(context: number, value: number): number;
  _QTS_FreeCString(context: number, text: number): void;
  _QTS_Eval(context: number, code: number, bytes: number, file: number, a: 0, b: 0): number;
  _QTS_Call(context: number, callee: number, self: number, count: number, list: number): number;
  _QTS_ResolveException(context: number, value: number): number;
  _free(address: number): void;
  UTF8ToString(address: number): string;
  stringToUTF8(text: string, address: number, room: number): void;
  callbacks: {
    callFunction(_: unknown, context: number, self: number, count: number, first: number): number;
    shouldInterrupt(): number;
    freeHostRef(): void;
  };
}

/** One instance of QuickJS, with a memory that cannot grow. */
export interface QuickJs {
  readonly library: Library;
  readonly gauges: Gauges;
  readonly memory: Uint8Array;
  /** Where its static data ends, and where its heap starts. */
  readonly layout: { readonly data: number; readonly heap: number };
  /** All that it learns of the machine that it runs on. */
  readonly outside: { now: number; onFull(): void };
}

/** Node has it, but its types come only with those of a browser. */
declare const WebAssembly: {
  compile(bytes: Uint8Array): Promise<object>;
  Instance: new (module: object, imports: object) => { readonly exports: Gauges };
  Memory: new (size: { initial: number; maximum: number }) => { readonly buffer: ArrayBuffer };
};

export async function loadQuickJs(instances: number): Promise<QuickJs[]> {
  const file = createRequire(import.meta.url).resolve("@jitl/quickjs-wasmfile-release-sync/wasm");
  const module = await WebAssembly.compile(addGauges(await readFile(file)));
  return Promise.all(Array.from({ length: instances }, () => instantiate(module)));
}

async function instantiate(module: object): Promise<QuickJs> {
  const glue = await import("@jitl/quickjs-wasmfile-release-sync/emscripten-module");
  const wasmMemory = new WebAssembly.Memory({ initial: PAGES, maximum: PAGES });
  const outside = { now: 0, onFull: (): void => undefined };
  const view = new DataView(wasmMemory.buffer);
  // By their minified names: emscripten_date_now, emscripten_resize_heap and _localtime_js.
  const replaced = {
    p: (): number => outside.now,
    k: (): void => outside.onFull(),
    // QuickJS reads only the distance from UTC.
    m: (_time: bigint, fields: number): void => view.setInt32(fields + 36, 0),
  };
  let gauges!: Gauges;
  const library = await (glue.default as unknown as (options: object) => Promise<Library>)({
    wasmMemory,
    printErr: () => undefined,
    instantiateWasm(imports: { a: object }, done: (instance: object) => void) {
      const instance = new WebAssembly.Instance(module, { a: { ...imports.a, ...replaced } });
      gauges = instance.exports;
      done(instance);
    },
  });
  const heap = gauges.stack.value;
  const layout = { data: heap - STACK_BYTES, heap };
  return { library, gauges, memory: new Uint8Array(wasmMemory.buffer), layout, outside };
}
