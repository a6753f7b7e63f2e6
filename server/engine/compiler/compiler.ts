import type { JsonObject } from "../core/json.ts";
import { defineService } from "../core/service.ts";
import { ANCESTRY_TOO_LONG } from "../kinds/bulk.ts";
import { Catalog } from "../kinds/catalog.ts";
import { Library } from "../kinds/library.ts";
import type { KindRules } from "../kinds/rules.ts";
import type { AttributeSpec } from "../kinds/specs.ts";
import { type Checker, conform } from "../schema/conform.ts";
import type { DefinitionType } from "../schema/definition-type.ts";
import { findCycles } from "./cycles.ts";
import { type Definitions, type Problem, parseKey } from "./definitions.ts";
import { type KnownDefinitions, type Reference, resolveReference } from "./references.ts";

/** All that world files can name in a game's code. */
export interface CompilerRules extends KindRules {
  /** Keyed as `kind:human`. */
  readonly definitions: ReadonlyMap<string, unknown>;
}

export const Vocabulary = defineService<CompilerRules>(() => {
  throw new Error("This world's rules were not gathered from modules.");
});

/** Checks definitions, and turns their references into full keys. */
export class Compiler {
  readonly types: ReadonlyMap<string, DefinitionType>;
  /** The authored definitions, and those in the game's code. */
  readonly known: KnownDefinitions;
  readonly #onReference: ((reference: Reference) => void) | undefined;
  readonly #rules: CompilerRules;
  readonly #definitions: Definitions;

  /** `definitions` is read afresh on each call. */
  constructor(
    rules: CompilerRules,
    types: ReadonlyMap<string, DefinitionType>,
    definitions: Definitions,
    onReference?: (reference: Reference) => void,
  ) {
    this.#onReference = onReference;
    this.types = types;
    this.#rules = rules;
    this.#definitions = definitions;
    this.known = {
      get: (key) => definitions.get(key) ?? (rules.definitions.get(key) as JsonObject | undefined),
      keys: () => [...definitions.keys(), ...rules.definitions.keys()],
    };
  }

  /** One definition without its faulty parts, which go into `problems`. */
  compile(
    key: string,
    catalog: Catalog,
    problems: Problem[],
    { keepSpelling = false } = {},
  ): unknown {
    return this.#conform(key, this.known, catalog, problems, keepSpelling);
  }

  /** `retired` definitions are no longer authored, but Things that were made from them may still exist. */
  compileLibrary(retired: Definitions, problems: Problem[]): Library {
    const catalog = new Catalog();
    const current = [...this.#rules.definitions.keys(), ...this.#definitions.keys()];
    const withRetired = {
      ...this.known,
      get: (key: string) => this.known.get(key) ?? retired.get(key),
    };

    for (const [type, { isPlanned }] of this.types) {
      if (isPlanned) continue;
      const isOfType = (key: string): boolean => key.startsWith(`${type}:`);
      for (const key of current.filter(isOfType))
        addTo(catalog, key, this.compile(key, catalog, problems));
      for (const key of [...retired.keys()].filter(isOfType))
        addTo(catalog, key, this.#conform(key, withRetired, catalog, [], false));
    }
    for (const cycle of findCycles(catalog)) problems.push(cycle);
    for (const [id, { traits }] of catalog.ofType("material"))
      if (!catalog.ancestryOf(undefined, traits))
        problems.push({
          definition: `material:${id}`,
          path: ["traits"],
          message: ANCESTRY_TOO_LONG,
        });
    return new Library(this.#rules, catalog);
  }

  #conform(
    key: string,
    known: KnownDefinitions,
    catalog: Catalog,
    problems: Problem[],
    keepSpelling: boolean,
  ): unknown {
    const type = this.types.get(parseKey(key).type);
    const checker: Checker = {
      isCode: parseKey(key).area === undefined,
      report: (path, message, atKey, cause) =>
        problems.push({ definition: key, path, message, atKey, cause }),
      attributeFault: (name, value) => catalog.attributeFault(name, value),
      leavesGaps: (path) =>
        !keepSpelling &&
        type?.isPlanned === true &&
        path[0] === "contents" &&
        path.at(-1) === "contents",
      resolve: (mark, written, path) => {
        const resolution = resolveReference(
          known,
          key,
          mark,
          written,
          path.length <= 2 && (path[0] === "is" || path[0] === "traits"),
        );
        if ("message" in resolution)
          return void problems.push({ definition: key, path, ...resolution });
        this.#onReference?.({ definition: key, path, mark, id: resolution.id });
        return keepSpelling ? written : resolution.id;
      },
    };
    return type && conform(type.schema, known.get(key), [], checker);
  }
}

function addTo(catalog: Catalog, key: string, spec: unknown): void {
  const { type, id } = parseKey(key);
  if (spec === undefined) return;
  // Declaring a standard attribute again adds to it, so a world can have shapes of its own.
  const standard = type === "attribute" ? catalog.ofType("attribute").get(id) : undefined;
  const added = spec as AttributeSpec;
  catalog
    .ofType(type)
    .set(
      id,
      standard ? { ...standard, ...added, values: { ...standard.values, ...added.values } } : spec,
    );
}
