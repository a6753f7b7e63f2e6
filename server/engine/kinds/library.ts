import { type JsonObject, storable } from "../core/json.ts";
import type { Template } from "../core/template.ts";
import type { DefinitionType } from "../module.ts";
import type { Rules } from "../rules.ts";
import { describeIssue } from "../schema/mismatch.ts";
import type { Catalog } from "./catalog.ts";
import { holds } from "./conditions.ts";
import { BLANK, type Config, withFeatures } from "./config.ts";
import { sectionsOf } from "./config-sections.ts";
import {
  type ConfigStep,
  optionsOf,
  type PartSpec,
  type Placement,
  type ThingOptions,
} from "./specs.ts";

export interface Resolved {
  readonly template: Template;
  /** Why no Thing may be made from it. Those that exist go on using it. */
  readonly faults: readonly string[];
}

const MAX_PART_DEPTH = 16;
const NO_PARTS: Template["parts"] = {};
const NO_OPTIONS: ThingOptions = {};

/** Turns kinds into templates. A new library replaces this one whenever a definition changes. */
export class Library {
  readonly catalog: Catalog;
  readonly #rules: Rules;
  readonly #plain = new Map<string, Resolved>();
  readonly #lineages = new Map<string, ReadonlySet<string>>();
  readonly #sections = new Map<string, ReadonlyMap<string, unknown>>();
  readonly #holders = new Set<string>();
  /** Keyed by identity, so a kind's parts are resolved once however many placements vary the rest. */
  readonly #parts = new WeakMap<PartSpec, Resolved>();

  /** @internal */
  constructor(rules: Rules, catalog: Catalog) {
    this.#rules = rules;
    this.catalog = catalog;
  }

  /** The definitions in one of a game's own world-file sections, by full key. */
  all<Value>({ name, schema }: DefinitionType<Value>): ReadonlyMap<string, Value> {
    const parsed =
      this.#sections.get(name) ??
      new Map([...this.catalog.ofType(name)].map(([key, value]) => [key, schema.parse(value)]));
    this.#sections.set(name, parsed);
    return parsed as ReadonlyMap<string, Value>;
  }

  resolve(kind: string, options: ThingOptions = NO_OPTIONS): Resolved {
    if (Object.keys(options).length > 0) return this.#resolve(kind, options, 0);
    const resolved = this.#plain.get(kind) ?? this.#resolve(kind, options, 0);
    this.#plain.set(kind, resolved);
    return resolved;
  }

  #resolve(kind: string, options: ThingOptions, depth: number): Resolved {
    const { catalog } = this;
    if (!catalog.ofType("kind").has(kind)) return this.#standIn(kind, options);
    const seen = new Set<string>();
    const layers = [
      ...catalog.expandKind(kind, seen),
      ...catalog.expandTraits(options.traits, seen),
    ];

    let config = layers.reduce(withFeatures, BLANK);
    config = this.#afterSteps(
      config,
      layers.flatMap((layer) => layer.before ?? []),
    );
    config = withFeatures(config, options);
    config = this.#afterSteps(
      config,
      layers.flatMap((layer) => layer.after ?? []),
    );

    const faults = layers
      .flatMap((layer) => layer.constraints ?? [])
      .filter(
        ({ when, require }) => holds(when, config, catalog) && !holds(require, config, catalog),
      )
      .map(
        ({ rule }) => `The kind "${kind}" has a rule that this breaks: ${rule}. Change it to fit.`,
      );
    faults.push(
      ...Object.entries(config.attributes).flatMap(
        ([name, value]) => catalog.attributeFault(name, value) ?? [],
      ),
    );

    faults.push(...this.#faultsOfContents(kind, config.contents));

    const template: Template = {
      kind,
      lineage: this.#lineage(seen),
      sections: storable(sectionsOf(kind, config)),
      behaviors: this.#behaviors(config, faults),
      parts: this.#partsOf(config, faults, depth),
      contents: config.contents,
    };
    return { template, faults };
  }

  /** A Thing whose kind the running game lacks can still be seen and carried, and loses nothing. */
  #standIn(kind: string, options: ThingOptions): Resolved {
    const sections = sectionsOf(
      kind,
      withFeatures(BLANK, { properties: ["portable"], ...options }),
    );
    const template = {
      kind,
      lineage: new Set<string>(),
      sections,
      behaviors: [],
      parts: NO_PARTS,
      contents: [],
    };
    return {
      template,
      faults: [`There is no kind "${kind}". A kind from a world file is named as area/key.`],
    };
  }

  /** A kind that holds itself is reported as a cycle, so here it is only kept from recursing. */
  #faultsOfContents(holder: string, contents: readonly Placement[]): string[] {
    if (contents.length === 0 || this.#holders.has(holder)) return [];
    this.#holders.add(holder);
    try {
      return contents.flatMap(
        (placement) => this.resolve(placement.kind, optionsOf(placement)).faults,
      );
    } finally {
      this.#holders.delete(holder);
    }
  }

  #afterSteps(start: Config, steps: readonly ConfigStep[]): Config {
    return steps.reduce((config, { when, set }) => {
      return holds(when, config, this.catalog)
        ? withFeatures(config, typeof set === "function" ? set(config) : set)
        : config;
    }, start);
  }

  #lineage(seen: ReadonlySet<string>): ReadonlySet<string> {
    const id = [...seen].join(" ");
    const lineage =
      this.#lineages.get(id) ?? new Set([...seen].map((key) => key.slice(key.indexOf(":") + 1)));
    this.#lineages.set(id, lineage);
    return lineage;
  }

  #behaviors(config: Config, faults: string[]): Template["behaviors"] {
    const needed = config.events.flatMap(
      ({ on }) => this.#rules.triggers.get(on)?.behavior?.name ?? [],
    );
    const settings = {
      ...Object.fromEntries(needed.map((name) => [name, {}])),
      ...config.behaviors,
    };
    return Object.entries<JsonObject>(settings).flatMap(([name, fields]) => {
      const type = this.#rules.behaviors.get(name);
      const parsed = type?.schema.safeParse(fields);
      if (type && parsed?.success) return [{ type, state: storable(parsed.data as JsonObject) }];
      if (!type) faults.push(`There is no behavior "${name}".`);
      for (const issue of parsed?.error?.issues ?? []) {
        const field = String(issue.path[0] ?? "");
        const cause =
          issue.code === "invalid_type" && fields[field] === undefined
            ? `"${field}" is missing. Add it.`
            : describeIssue(issue, fields[field]);
        faults.push(`In the behavior "${name}": ${cause}`);
      }
      return [];
    });
  }

  #partsOf({ parts }: Config, faults: string[], depth: number): Template["parts"] {
    const entries = Object.entries(parts);
    if (entries.length === 0) return NO_PARTS;
    return Object.fromEntries(
      entries.map(([key, spec]) => {
        const resolved = this.#parts.get(spec) ?? this.#resolvePart(key, spec, depth + 1);
        faults.push(...resolved.faults);
        return [key, resolved.template];
      }),
    );
  }

  #resolvePart(key: string, spec: PartSpec, depth: number): Resolved {
    const { is, ...options } = spec;
    const unfinished = {
      template: this.resolve("part").template,
      faults: [
        `The part "${key}" contains itself, or lies more than ${MAX_PART_DEPTH} parts deep. Remove it from one of the kinds.`,
      ],
    };
    if (depth > MAX_PART_DEPTH) return unfinished;
    // Only a part that contains itself meets this entry before it is replaced.
    this.#parts.set(spec, unfinished);
    const resolved = this.#resolve(
      is ?? "part",
      is ? options : { name: key.replaceAll("-", " "), ...options },
      depth,
    );
    this.#parts.set(spec, resolved);
    return resolved;
  }
}
