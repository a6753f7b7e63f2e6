import { type LongWork, NotLoaded } from "../../engine/core/not-loaded.ts";
import type { Module } from "../../engine/modules/module.ts";
import { type Ending, MOST_NESTED, type Run, Sandbox } from "../../staff/scripting/sandbox.ts";

/** One for each depth at which scripts run inside one another. They keep nothing, so all worlds share them. */
let interpreters: readonly ((run: Run) => Ending)[] | undefined;
let depth = 0;

const loading: LongWork = {
  work: "the sandbox for scripts",
  async run() {
    const { loadQuickJs } = await import("./quickjs.ts");
    const { Interpreter } = await import("./interpreter.ts");
    const instances = await loadQuickJs(MOST_NESTED);
    interpreters ??= instances.map((instance) => {
      let interpreter: InstanceType<typeof Interpreter> | undefined;
      return (run) => {
        interpreter ??= new Interpreter(instance);
        return interpreter.run(run);
      };
    });
  },
};

/** Loads QuickJS when the first script is about to run, so a game with none pays nothing. */
export const sandbox: Module = {
  provides: [
    {
      service: Sandbox,
      create:
        ({ journal }) =>
        (run: Run): Ending =>
          interpreters ? runNested(run) : journal.abort(new NotLoaded(loading)),
    },
  ],
};

function runNested(run: Run): Ending {
  const interpret = interpreters?.[depth];
  if (!interpret) return { steps: 0, failure: { limit: "nesting" } };
  depth += 1;
  try {
    return interpret(run);
  } finally {
    depth -= 1;
  }
}
