import type { Ending, Limit, Run } from "../../staff/scripting/sandbox.ts";
import { PRELUDE } from "./prelude.ts";
import type { QuickJs } from "./quickjs.ts";

/** Enough for some 200 calls of a script's own, and far short of what would overflow Node's stack. */
const STACK_BYTES = 64 * 1024;
/** QuickJS knows a loop's line only if it stops the loop itself, so it gets this long to do that. */
const GRACE_STEPS = 1_000_000;
/** Kept back, to find the line of a script that has filled the heap. */
const RESERVE_BYTES = 32 * 1024;
/** As arguments, these take some 200 KB of Node's stack. */
const HEADROOM = Array.from({ length: 25_000 }, () => 0);
const LONGEST_MESSAGE = 300;

class Reached extends Error {
  readonly limit: Limit;

  constructor(limit: Limit) {
    super(limit);
    this.limit = limit;
  }
}

/**
 * Runs one script at a time. Before each, its memory is put back as it was after the prelude. So each
 * gets a fresh context, nothing needs freeing, and a run can be abandoned at any instruction.
 */
export class Interpreter {
  readonly #js: QuickJs;
  readonly #runtime: number;
  readonly #context: number;
  /** The function that the prelude returns. */
  readonly #entry: number;
  readonly #reserve: number;
  readonly #image: { readonly data: Uint8Array; readonly heap: Uint8Array };
  #answer: Run["answer"] | undefined;
  /** What the world threw, as opposed to the interpreter. */
  #thrown: unknown;
  #isInterrupted = false;

  constructor(js: QuickJs) {
    const { library, memory, layout, outside, gauges } = js;
    this.#js = js;
    library.callbacks = {
      callFunction: (_, _context, _self, _count, first) => this.#hear(first),
      shouldInterrupt: () => {
        this.#isInterrupted ||= gauges.fuel.value < GRACE_STEPS;
        return Number(this.#isInterrupted);
      },
      freeHostRef: () => undefined,
    };
    outside.onFull = () => {
      throw new Reached("memory");
    };
    this.#runtime = library._QTS_NewRuntime();
    // Its own check throws an error that a script could catch.
    library._QTS_RuntimeSetMaxStackSize(this.#runtime, 0);
    library._QTS_RuntimeEnableInterruptHandler(this.#runtime);
    this.#context = library._QTS_NewContext(this.#runtime, 0);
    const host = library._QTS_NewFunction(this.#context, this.#copyIn("host"), 1, 0, 1);
    this.#entry = this.#call(this.#evaluate(PRELUDE, "prelude"), host);
    this.#reserve = library._malloc(RESERVE_BYTES);
    // It is the last block. The allocator's own marks lie within a page of its end.
    const top = this.#reserve + RESERVE_BYTES + 64 * 1024;
    this.#image = { data: memory.slice(0, layout.data), heap: memory.slice(layout.heap, top) };
  }

  run({ code, steps, now, answer }: Run): Ending {
    const { memory, layout, gauges, outside } = this.#js;
    memory.set(this.#image.data);
    memory.set(this.#image.heap, layout.heap);
    gauges.stack.value = layout.heap;
    gauges.floor.value = layout.heap - STACK_BYTES;
    gauges.fuel.value = steps + GRACE_STEPS;
    outside.now = now;
    [this.#answer, this.#thrown, this.#isInterrupted] = [answer, undefined, false];
    const spent = (): number => steps + GRACE_STEPS - Math.max(0, gauges.fuel.value);
    try {
      return { ...this.#toEnd(code), steps: spent() };
    } catch (error) {
      return { steps: spent(), failure: { ...this.#causeOf(error), line: this.#lastLine() } };
    } finally {
      this.#answer = undefined;
    }
  }

  #toEnd(code: string): Omit<Ending, "steps"> {
    const { library } = this.#js;
    const script = this.#evaluate(`(function () { "use strict"; ${code}\n})`, "script");
    let error = library._QTS_ResolveException(this.#context, script);
    const result = error ? 0 : this.#enter("run", script);
    error ||= library._QTS_ResolveException(this.#context, result);
    if (error || this.#isInterrupted) return { failure: this.#describe(error) };
    if (library._QTS_IsJobPending(this.#runtime))
      return { failure: { message: "A script cannot wait for a promise. Use after(seconds)." } };
    const returned = this.#read(result);
    return { result: returned === "" ? undefined : returned === "true" };
  }

  #describe(error: number): Ending["failure"] {
    const wasInterrupted = this.#isInterrupted;
    const described = error ? this.#read(this.#enter("describe", error)) : "";
    const [message, stack] = described.startsWith('["') ? JSON.parse(described) : [];
    const line = lineIn(String(stack));
    if (wasInterrupted) return { limit: "steps", line };
    return { message: String(message ?? "It threw.").slice(0, LONGEST_MESSAGE), line };
  }

  #causeOf(error: unknown): { limit: Limit } | { thrown: unknown } {
    if (error instanceof Reached) return { limit: error.limit };
    if (error instanceof RangeError && /call stack/.test(error.message)) return { limit: "depth" };
    if (error === this.#thrown) return { thrown: error };
    const { fuel, stack, floor } = this.#js.gauges;
    if (fuel.value < 0) return { limit: "steps" };
    return { limit: stack.value < floor.value ? "depth" : "memory" };
  }

  /** The frames of an abandoned run are still in memory, so a new error lists them. */
  #lastLine(): number | undefined {
    const { fuel, floor, stack } = this.#js.gauges;
    this.#answer = undefined;
    this.#isInterrupted = false;
    fuel.value = 2 * GRACE_STEPS;
    floor.value = stack.value - STACK_BYTES;
    try {
      this.#js.library._free(this.#reserve);
      return lineIn(this.#read(this.#enter("locate", this.#entry)));
    } catch {
      return undefined;
    }
  }

  #hear(argument: number): number {
    // Some built-ins nest unseen by the gauge. An overflow must come here, and not halfway through a change to the world.
    Reflect.apply(Function.prototype as () => void, undefined, HEADROOM);
    const request = this.#read(argument);
    let answer = "[]";
    try {
      answer = this.#answer?.(request) ?? answer;
    } catch (error) {
      this.#thrown = error;
      throw error;
    }
    return this.#newString(answer);
  }

  #enter(task: "run" | "describe" | "locate", value: number): number {
    return this.#call(this.#entry, this.#newString(task), value);
  }

  #call(callee: number, ...values: number[]): number {
    const { library, memory } = this.#js;
    const list = library._malloc(4 * values.length);
    new Uint32Array(memory.buffer, list, values.length).set(values);
    return library._QTS_Call(this.#context, callee, callee, values.length, list);
  }

  #evaluate(code: string, file: string): number {
    const [text, bytes] = [this.#copyIn(code), Buffer.byteLength(code)];
    return this.#js.library._QTS_Eval(this.#context, text, bytes, this.#copyIn(file), 0, 0);
  }

  #newString(text: string): number {
    const address = this.#copyIn(text);
    const value = this.#js.library._QTS_NewString(this.#context, address);
    this.#js.library._free(address);
    return value;
  }

  #copyIn(text: string): number {
    const room = Buffer.byteLength(text) + 1;
    const address = this.#js.library._malloc(room);
    this.#js.library.stringToUTF8(text, address, room);
    return address;
  }

  #read(value: number): string {
    const { library } = this.#js;
    const address = library._QTS_GetString(this.#context, value);
    const text = library.UTF8ToString(address);
    if (address) library._QTS_FreeCString(this.#context, address);
    return text;
  }
}

/** The innermost line that is the script's own. */
function lineIn(stack: string): number | undefined {
  const [, line] = /[( ]script:(\d+)/.exec(stack) ?? [];
  return line === undefined ? undefined : Number(line);
}
