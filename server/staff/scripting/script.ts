import type { Binding } from "../../engine/chains/binding.ts";
import type { HandlerContext } from "../../engine/chains/handler.ts";

/** The area of a script that a game's code has, and no world file. */
export const IN_CODE = "";

/** The `with` of the handler `script`. */
export type Script = {
  readonly code: string;
  /** The area that it was written in, whose rights it has wherever it runs. */
  readonly area?: string;
};

/** What a script is run with. */
export interface ScriptContext extends HandlerContext<Script> {
  /** Set when a wait has ended. */
  readonly label?: string;
}

/** Those of some bindings and their further calls, in the order in which they run. */
export function scriptsIn(bindings: readonly Binding[]): Script[] {
  return bindings
    .flatMap((binding) => [binding, ...(binding.also ?? [])])
    .flatMap(({ call, with: script }) => (call === "script" ? (script as Script) : []));
}
