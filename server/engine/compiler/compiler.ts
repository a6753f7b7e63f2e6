import type { JsonObject } from "../core/json.ts";
import { defineService } from "../core/service.ts";
import type { Catalog } from "../kinds/catalog.ts";
import type { KindRules } from "../kinds/rules.ts";
import type { AuthoredWorld } from "../schema/authored-world.ts";
import { type Checker, conform } from "../schema/conform.ts";
import type { DefinitionType } from "../schema/definition-type.ts";
import { strayPlaceholder, whyTooLong } from "../schema/review-text.ts";
import { type Problem, parseKey } from "./definitions.ts";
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
  /** Is it the verb of a command that exists everywhere, and does not give way? */
  readonly holdsVerb: (verb: string) => boolean;
  /** Each module's `check`. */
  readonly checks: readonly ((world: AuthoredWorld) => void)[];
}

export const Vocabulary = defineService<Vocabulary>(() => {
  throw new Error("This world's rules were not gathered from modules.");
});

/** One definition, checked. */
export interface Compiled {
  /** It has full keys for its references, and lacks its faulty parts. */
  readonly spec: unknown;
  readonly problems: readonly Problem[];
  /** What holds, but is unlikely to be what its author wants. */
  readonly warnings: readonly Problem[];
  readonly references: readonly Reference[];
  /** The names that it was checked against, as `knownAs` gives them, whether or not they are defined. */
  readonly names: readonly string[];
}

/** Finds a definition that is no longer authored. Things that were made from it may still exist. */
export type RetiredDefinitions = (key: string) => JsonObject | undefined;

/** What others know a definition by. An attribute is known everywhere by its name alone. */
export function knownAs(key: string): string {
  return key.startsWith("attribute:") ? `attribute:${parseKey(key).id}` : key;
}

/** The name that stands for whether a world has any definition of a type. */
export function anyOfType(type: string): string {
  return `${type}:`;
}

/** Checks definitions, and turns their references into full keys. */
export class Compiler {
  readonly types: ReadonlyMap<string, DefinitionType>;
  /** The authored definitions, and those in the game's code. */
  readonly known: KnownDefinitions;
  readonly #withRetired: KnownDefinitions;

  constructor(
    types: ReadonlyMap<string, DefinitionType>,
    known: KnownDefinitions,
    retired: RetiredDefinitions,
  ) {
    this.types = types;
    this.known = known;
    this.#withRetired = { ...known, get: (key) => known.get(key) ?? retired(key) };
  }

  compile(key: string, catalog: Catalog): Compiled {
    return this.#conform(key, this.known, catalog);
  }

  /** A definition without its faulty parts, whose references stay as they were written. */
  withoutFaults(key: string, catalog: Catalog): JsonObject | undefined {
    return this.#conform(key, this.known, catalog, true).spec as JsonObject | undefined;
  }

  /** The spec of a definition that is no longer authored, if there was one. */
  retired(key: string, catalog: Catalog): unknown {
    return this.#withRetired.get(key) && this.#conform(key, this.#withRetired, catalog).spec;
  }

  #conform(key: string, all: KnownDefinitions, catalog: Catalog, keepSpelling = false): Compiled {
    const { type: typeName, area } = parseKey(key);
    const type = this.types.get(typeName);
    const problems: Problem[] = [];
    const warnings: Problem[] = [];
    const references: Reference[] = [];
    const names = new Set<string>();
    const known: KnownDefinitions = {
      ...all,
      sectionOf: (wanted) => this.types.get(wanted)?.section,
      hasAny(wanted) {
        names.add(anyOfType(wanted));
        return all.hasAny(wanted);
      },
    };
    const checker: Checker = {
      isCode: area === undefined,
      report: (path, message, atKey, cause) =>
        problems.push({ definition: key, path, message, atKey, cause }),
      review(mark, text, path) {
        const message = whyTooLong(mark, text) ?? strayPlaceholder(mark, text);
        if (message) warnings.push({ definition: key, path, message, isWarning: true });
      },
      attributeFault(name, value) {
        names.add(`attribute:${name}`);
        return catalog.attributeFault(name, value);
      },
      home: () => (keepSpelling ? undefined : area),
      leavesGaps: (path) =>
        !keepSpelling &&
        type?.isPlanned === true &&
        path[0] === "contents" &&
        path.at(-1) === "contents",
      resolve: (mark, written, path) => {
        const found = resolveReference(known, key, mark, written, isParentPath(path));
        const candidates = candidatesFor(key, written);
        // A later candidate has no say while the first is defined.
        const isFirst = "id" in found && found.id === candidates[0];
        for (const id of isFirst ? [found.id] : candidates) names.add(`${mark.refersTo}:${id}`);
        if ("message" in found) {
          problems.push({ definition: key, path, ...found });
          // Nothing new is made of a retired kind, but a lock still takes its key, and an heir still inherits.
          if (mark.concrete || keepSpelling) return undefined;
          return candidates.find((id) => this.#withRetired.get(`${mark.refersTo}:${id}`));
        }
        references.push({ definition: key, path, mark, id: found.id });
        return keepSpelling ? written : found.id;
      },
    };
    const spec = type && conform(type.schema, all.get(key), [], checker);
    return { spec, problems, warnings, references, names: [...names] };
  }
}
