import { areaIn, nameIn, type Problem } from "../../engine/compiler/definitions.ts";
import type { Reference } from "../../engine/compiler/references.ts";
import { isJsonObject, type Json, valueAt } from "../../engine/core/json.ts";
import type { Blueprint } from "../../features/blueprint/blueprint.ts";

/** Finds the locks whose key cannot be had. In doubt, as of a key that another area has a say in, it keeps quiet. */
export class Locks {
  readonly #blueprint: Blueprint;
  readonly #area: string;
  /** By their spots, since a turn may run twice. */
  readonly #keys = new Map<string, Reference>();
  /** The kinds that are placed, sold or given, with all that they inherit from. */
  readonly #made = new Set<string>();
  readonly #scripts = new Set<string>();

  constructor(blueprint: Blueprint, area: string) {
    this.#blueprint = blueprint;
    this.#area = area;
  }

  add(key: string): void {
    const { compiler, library } = this.#blueprint;
    const written = compiler.known.get(key);
    for (const code of codeIn(written)) this.#scripts.add(code);
    for (const reference of this.#blueprint.compiled(key)?.references ?? []) {
      const { mark, id, path } = reference;
      if (mark.concrete)
        for (const name of library.catalog.ancestryOf(id)?.names ?? [id]) this.#made.add(name);
      const isLocked =
        path.at(-1) === "key" && valueAt(written, [...path.slice(0, -1), "locked"]) === true;
      if (isLocked && areaIn(id) === this.#area) this.#keys.set([key, ...path].join(), reference);
    }
  }

  warnings(): Problem[] {
    const scripts = [...this.#scripts].join("\n");
    const canBeHad = (id: string): boolean =>
      this.#made.has(id) ||
      scripts.includes(nameIn(id)) ||
      this.#blueprint.outlines.naming(`kind:${id}`).length > 0;
    return [...this.#keys.values()]
      .filter(({ id }) => !canBeHad(id))
      .map(({ definition, path, id }) => ({
        definition,
        path,
        isWarning: true,
        message: `This is locked, and nothing places, sells or gives its key, "${nameIn(id)}". Put one where players can find it.`,
      }));
  }
}

function codeIn(value: Json | undefined): string[] {
  if (isJsonObject(value) && typeof value.code === "string") return [value.code];
  return typeof value === "object" && value !== null ? Object.values(value).flatMap(codeIn) : [];
}
