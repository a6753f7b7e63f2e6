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
import {
  candidatesFor,
  isParentPath,
  type KnownDefinitions,
  type Reference,
  resolveReference,
} from "./references.ts";

/** All that world files can name in a game's code. */
export interface Vocabulary extends KindRules {
  /** Keyed as `kind:human`. */
  readonly definitions: ReadonlyMap<string, unknown>;
}

export const Vocabulary = defineService<Vocabulary>(() => {
  throw new Error("This world's rules were not gathered from modules.");
});

/** What the compiler notes as it goes. */
export interface Notes {
  readonly problems: Problem[];
  readonly references: Reference[];
}

/** Finds a definition that is no longer authored. Things that were made from it may still exist. */
export type RetiredDefinitions = (key: string) => JsonObject | undefined;

/** Checks definitions, and turns their references into full keys. */
export class Compiler {
  readonly types: ReadonlyMap<string, DefinitionType>;
  /** The authored definitions, and those in the game's code. */
  readonly known: KnownDefinitions;
  readonly #rules: Vocabulary;
  readonly #definitions: Definitions;
  readonly #withRetired: KnownDefinitions;

  /** `definitions` is read afresh on each call. */
  constructor(
    rules: Vocabulary,
    types: ReadonlyMap<string, DefinitionType>,
    definitions: Definitions,
    retired: RetiredDefinitions,
  ) {
    this.types = types;
    this.#rules = rules;
    this.#definitions = definitions;
    this.known = {
      get: (key) => definitions.get(key) ?? (rules.definitions.get(key) as JsonObject | undefined),
      keys: () => [...definitions.keys(), ...rules.definitions.keys()],
    };
    this.#withRetired = { ...this.known, get: (key) => this.known.get(key) ?? retired(key) };
  }

  /** One definition without its faulty parts. */
  compile(key: string, catalog: Catalog, notes: Notes): unknown {
    return this.#conform(key, this.known, catalog, notes);
  }

  /** As `compile`, but its references stay as they were written. */
  withoutFaults(key: string, catalog: Catalog): JsonObject | undefined {
    return this.#conform(key, this.known, catalog, undefined, true) as JsonObject | undefined;
  }

  compileLibrary(notes: Notes): Library {
    const { problems } = notes;
    const catalog: Catalog = new Catalog((type, id) => {
      const key = `${type}:${id}`;
      const isRetired = !this.known.get(key) && this.#withRetired.get(key);
      return isRetired ? this.#conform(key, this.#withRetired, catalog) : undefined;
    });
    const current = [...this.#rules.definitions.keys(), ...this.#definitions.keys()];
    for (const [type, { isPlanned }] of this.types) {
      if (isPlanned) continue;
      for (const key of current.filter((each) => each.startsWith(`${type}:`)))
        addTo(catalog, key, this.compile(key, catalog, notes));
    }
    for (const cycle of findCycles(catalog)) problems.push(cycle);
    for (const [id, { traits }] of catalog.ofType("material")) {
      const spot = { definition: `material:${id}`, path: ["traits"] };
      if (!catalog.ancestryOf(undefined, traits))
        problems.push({ ...spot, message: ANCESTRY_TOO_LONG });
    }
    return new Library(this.#rules, catalog);
  }

  #conform(
    key: string,
    known: KnownDefinitions,
    catalog: Catalog,
    { problems, references }: Notes = { problems: [], references: [] },
    keepSpelling = false,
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
        const isParent = isParentPath(path);
        const found = resolveReference(known, key, mark, written, isParent);
        if ("message" in found) {
          problems.push({ definition: key, path, ...found });
          // Nothing new is made of a retired kind, but a lock still takes its key, and an heir still inherits.
          if (mark.concrete || keepSpelling) return undefined;
          return candidatesFor(key, written).find((id) =>
            this.#withRetired.get(`${mark.refersTo}:${id}`),
          );
        }
        references.push({ definition: key, path, mark, id: found.id });
        return keepSpelling ? written : found.id;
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
  const merged = standard && {
    ...standard,
    ...added,
    values: { ...standard.values, ...added.values },
  };
  catalog.ofType(type).set(id, merged ?? spec);
}
