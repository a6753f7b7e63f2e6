import { parseKey } from "../engine/compiler/definitions.ts";
import { isJsonObject, type Json } from "../engine/core/json.ts";
import type { AttributeTypes } from "../features/checking/typed/as-typed.ts";

/** The type of each attribute, which has to be known before the files are checked, to tell whether `007` is text. */
export class DeclaredAttributes {
  readonly #types = new Map<string, string>();
  readonly typeOf: AttributeTypes = (name) => this.#types.get(name);

  constructor(inCode: Iterable<readonly [string, unknown]>) {
    this.recall(inCode);
  }

  /** From definitions by key, such as those of files that will not be parsed again. */
  recall(definitions: Iterable<readonly [string, unknown]>): void {
    for (const [key, spec] of definitions)
      if (key.startsWith("attribute:")) this.#declare(parseKey(key).id, spec);
  }

  /** @returns whether the document of a world file declares any. */
  learnFrom(document: Json): boolean {
    const section = isJsonObject(document) ? document.attributes : undefined;
    if (!isJsonObject(section)) return false;
    for (const [name, spec] of Object.entries(section)) this.#declare(name, spec);
    return true;
  }

  #declare(name: string, spec: unknown): void {
    if (isJsonObject(spec) && typeof spec.type === "string") this.#types.set(name, spec.type);
  }
}
