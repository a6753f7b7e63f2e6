// JavaScript, because it runs in the worker thread.
import { setFlagsFromString } from "node:v8";

// V8 optimizes a WebAssembly function once it has spent a budget, which counts the bytes of code that it
// runs. A turn of a loop is charged for the whole loop, so a few statements make PostgreSQL's huge parser
// look hot, and V8 spends over a second of CPU and 40 MB on the start. These figures only tune that:
// whatever play makes hot is still optimized.

/** Each function is given this when PGlite is instantiated. It is the default from Node 22 on. */
const BUDGET = 13_000_000;
/** In a function that first runs under this setting, no turn is charged more than a quarter of it. */
const WHILE_STARTING = 2000;
const STARTING_MS = 5000;

/**
 * Wraps Emscripten's `instantiateWasm`.
 * @template Imports, Made
 * @param {(imports: Imports, done: (...made: any[]) => void) => Made} instantiate
 * @returns {typeof instantiate}
 */
export function optimizingLate(instantiate) {
  return (imports, done) => {
    setBudget(BUDGET);
    return instantiate(imports, (...made) => {
      setBudget(WHILE_STARTING);
      setTimeout(setBudget, STARTING_MS, BUDGET).unref();
      done(...made);
    });
  };
}

/** @param {number} bytes */
function setBudget(bytes) {
  setFlagsFromString(`--wasm-tiering-budget=${bytes}`);
}
