import type { Path, Value } from "../../../../shared/editor/values.ts";
import { stored } from "../../../src/browser/stored-signal.ts";
import { unlessEmpty } from "../pieces/plain-values.ts";

const shelf = stored<Record<string, Value | undefined>>("sessionStorage", "set-aside", {});

/** The arguments that a change of handler has left over. They are kept by list and handler, since a call may move. */
export class SpareArguments {
  readonly #list: string;

  constructor(definition: string, list: Path) {
    this.#list = [definition, ...list].join(" ");
  }

  by(handler: string): Value | undefined {
    return shelf.value[`${this.#list} ${handler}`];
  }

  put(handler: string, args: Value): void {
    shelf.value = { ...shelf.value, [`${this.#list} ${handler}`]: unlessEmpty(args) };
  }
}
