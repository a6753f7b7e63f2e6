import type { Binding } from "../chains/binding.ts";
import { flagsOfBinding } from "../chains/binding.ts";
import { parseFlag } from "../chains/flags.ts";
import { type JsonObject, storable } from "../core/json.ts";
import type { Template } from "../core/template.ts";
import type { DefinitionType } from "../schema/definition-type.ts";
import { describeIssue } from "../schema/mismatch.ts";
import { inFigures } from "../words/english.ts";
import { ANCESTRY_TOO_LONG, type Bulk, MAX_CONTENT_DEPTH, MAX_THINGS, SINGLE } from "./bulk.ts";
import type { Catalog } from "./catalog.ts";
import { holds } from "./conditions.ts";
import { BLANK, type Config, withFields } from "./config.ts";
import { valuesOf } from "./config-values.ts";
import { bindingsOfParts, livePathsIn } from "./live-parts.ts";
import { fitForPart } from "./part-config.ts";
import type { KindRules } from "./rules.ts";
import {
  optionsOf,
  type PartSpec,
  type Placement,
  type ThingOptions,
  type TraitSpec,
} from "./specs.ts";

export interface Resolved {
  readonly template: Template;
  /** Why no Thing may be made from it. Those that exist go on using it. */
  readonly faults: readonly string[];
  /** @internal */
  readonly bulk: Bulk;
}

const MAX_PARTS = 10_000;
const MAX_PART_DEPTH = 16;
const CHARACTERS_PER_THING = 500;
const HELD_TOO_DEEP = `Its contents lie more than ${MAX_CONTENT_DEPTH} deep, which is the limit. Take the innermost out of their kinds.`;
const ROOM_PART_HOLDS =
  "A part of a room cannot hold Things. Put a fixture in the room, and give it that part.";
const NO_PARTS: Template["parts"] = {};
const NO_OPTIONS: ThingOptions = {};

/** Turns kinds into templates. A new library replaces this one whenever a definition changes. */
export class Library {
  readonly catalog: Catalog;
  /** @internal What `all` has parsed. It is handed on to the next library if no definition has changed. */
  readonly sections: Map<string, ReadonlyMap<string, unknown>>;
  readonly #rules: KindRules;
  readonly #plain = new Map<string, Resolved>();
  readonly #lineages = new Map<string, ReadonlySet<string>>();
  // Contents and parts are resolved once, however many paths lead to them. Otherwise the work would multiply as they do.
  readonly #placements = new WeakMap<Placement, Resolved>();
  readonly #parts = new WeakMap<PartSpec, Resolved>();
  /** Merging makes a new spec each time, which only its text shows to be one that was met before. */
  readonly #partsByText = new Map<string, Resolved>();
  /** The kinds and placements whose contents are being resolved. */
  readonly #holders = new Set<string | Placement>();

  /** @internal */
  constructor(rules: KindRules, catalog: Catalog, sections: Library["sections"] = new Map()) {
    this.#rules = rules;
    this.catalog = catalog;
    this.sections = sections;
  }

  /** The definitions in one of a game's own world-file sections, by full key. */
  all<Value>({ name, section, schema }: DefinitionType<Value>): ReadonlyMap<string, Value> {
    if (!this.#rules.definitionTypes.has(name)) {
      throw new Error(
        `The section "${section}" is not part of this game. Add it to the game's \`definitionTypes\`.`,
      );
    }
    const specs = this.catalog.ofType(name);
    const parsed =
      this.sections.get(name) ?? new Map(specs.ids.map((id) => [id, schema.parse(specs.get(id))]));
    this.sections.set(name, parsed);
    return parsed as ReadonlyMap<string, Value>;
  }

  resolve(kind: string, options: ThingOptions = NO_OPTIONS): Resolved {
    if (Object.keys(options).length > 0) return this.#resolve(kind, options, 0);
    const resolved = this.#plain.get(kind) ?? this.#resolve(kind, options, 0);
    this.#plain.set(kind, resolved);
    return resolved;
  }

  /** @internal One Thing of a placement. */
  resolvePlacement(placement: Placement): Resolved {
    const options = optionsOf(placement);
    if (Object.keys(options).length === 0) return this.resolve(placement.kind);
    const resolved = this.#placements.get(placement) ?? this.resolve(placement.kind, options);
    this.#placements.set(placement, resolved);
    return resolved;
  }

  #resolve(kind: string, options: ThingOptions, depth: number): Resolved {
    const { catalog } = this;
    if (!catalog.ofType("kind").has(kind)) {
      const fault = `There is no kind "${kind}". A kind from a world file is named as area/key.`;
      return this.#standIn(kind, options, fault);
    }
    const { specs: layers, names = [] } = catalog.ancestryOf(kind, options.traits) ?? {};
    if (!layers) return this.#standIn(kind, options, ANCESTRY_TOO_LONG);

    let config = layers.reduce(withFields, BLANK);
    config = this.#runSteps(config, layers, "before");
    config = withFields(config, options);
    config = this.#runSteps(config, layers, "after");

    const faults: string[] = [];
    for (const { rule, when, require } of layers.flatMap((layer) => layer.constraints ?? [])) {
      if (holds(when, config, catalog) && !holds(require, config, catalog))
        faults.push(`The kind "${kind}" has a rule that this breaks: ${rule}. Change it to fit.`);
    }
    for (const [name, value] of Object.entries(config.attributes)) {
      const fault = catalog.attributeFault(name, value);
      if (fault) faults.push(fault.message);
    }

    if (depth > 0) config = fitForPart(this.#rules, config, options, faults);
    const { templates: parts, inside, ...built } = this.#partsOf(kind, config, faults, depth);
    const ownWeight = 1 + (depth > 0 ? 0 : surchargeFor(options)) + inside;
    const held = this.#measureContents(kind, config.contents, ownWeight, faults);
    if (inside > 0 && config.behaviors.room) faults.push(ROOM_PART_HOLDS);
    const liveParts = livePathsIn(parts);
    // Handlers and triggers work on whole Things, so what a part's bindings need goes to its owner.
    const ofParts = depth > 0 ? [] : bindingsOfParts({ parts, liveParts });
    const flags = Object.fromEntries(ofParts.flatMap(flagsOfBinding).map(parseFlag));
    if (ofParts.length > 0) config = { ...config, flags: { ...flags, ...config.flags } };
    const template: Template = {
      kind,
      lineage: this.#lineage(names),
      values: storable(valuesOf(kind, config)),
      behaviors: this.#behaviors(config, depth > 0 ? [] : [...config.events, ...ofParts], faults),
      parts,
      liveParts,
      contents: config.contents,
    };
    return { template, faults: [...new Set(faults)], bulk: { ...held, ...built } };
  }

  /** A Thing whose kind the running game cannot work out can still be seen and carried, and loses nothing. */
  #standIn(kind: string, options: ThingOptions, fault: string): Resolved {
    const config = withFields(BLANK, { properties: ["portable"], ...options });
    const template = {
      kind,
      lineage: new Set<string>(),
      values: valuesOf(kind, config),
      behaviors: this.#behaviors(config, config.events, []),
      parts: NO_PARTS,
      contents: [],
    };
    return { template, faults: [fault], bulk: SINGLE };
  }

  #measureContents(
    kind: string,
    contents: readonly Placement[],
    ownWeight: number,
    faults: string[],
  ): Pick<Bulk, "things" | "contentDepth"> {
    let [things, contentDepth, isInnerAtFault] = [ownWeight, 0, false];
    for (const placement of contents) {
      const { bulk, faults: inner } = this.#resolveHeld(placement);
      things += (placement.count ?? 1) * bulk.things;
      contentDepth = Math.max(contentDepth, bulk.contentDepth + 1);
      isInnerAtFault ||= bulk.things - 1 > MAX_THINGS;
      faults.push(...inner);
    }
    if (things - 1 > MAX_THINGS && !isInnerAtFault) {
      const fault = `One "${kind}" would be made with ${inFigures(things - 1)} Things inside, and the limit is ${MAX_THINGS}. Lower a count in its \`contents\`, or in theirs.`;
      faults.push(fault);
    }
    if (contentDepth > MAX_CONTENT_DEPTH) faults.push(HELD_TOO_DEEP);
    return { things, contentDepth };
  }

  #resolveHeld(placement: Placement): Omit<Resolved, "template"> {
    const holder = Object.keys(optionsOf(placement)).length > 0 ? placement : placement.kind;
    if (this.#holders.has(holder)) {
      const fault = `One "${placement.kind}" would be made holding another, without end. Remove it from the \`contents\` that lead back to it.`;
      return { faults: [fault], bulk: SINGLE };
    }
    if (this.#holders.size > MAX_CONTENT_DEPTH) return { faults: [HELD_TOO_DEEP], bulk: SINGLE };
    this.#holders.add(holder);
    try {
      return this.resolvePlacement(placement);
    } finally {
      this.#holders.delete(holder);
    }
  }

  #runSteps(start: Config, layers: readonly TraitSpec[], stage: "before" | "after"): Config {
    let config = start;
    for (const { when, set } of layers.flatMap((layer) => layer[stage] ?? [])) {
      if (holds(when, config, this.catalog))
        config = withFields(config, typeof set === "function" ? set(config) : set);
    }
    return config;
  }

  #lineage(names: readonly string[]): ReadonlySet<string> {
    const id = names.join(" ");
    const lineage = this.#lineages.get(id) ?? new Set(names);
    this.#lineages.set(id, lineage);
    return lineage;
  }

  #behaviors(
    config: Config,
    bindings: readonly Binding[],
    faults: string[],
  ): Template["behaviors"] {
    const needed = bindings.flatMap(({ on }) => this.#rules.triggers.get(on)?.behavior?.name ?? []);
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

  #partsOf(
    kind: string,
    config: Config,
    faults: string[],
    depth: number,
  ): Pick<Bulk, "parts" | "partDepth"> & {
    readonly templates: Template["parts"] /** The Things that they are made holding. */;
    readonly inside: number;
  } {
    const templates: [string, Template][] = [];
    let [parts, partDepth, inside] = [0, 0, 0];
    for (const [key, spec] of Object.entries(config.parts)) {
      const part = this.#parts.get(spec) ?? this.#resolvePart(key, spec, depth + 1);
      faults.push(...part.faults);
      inside += part.bulk.things - 1;
      parts += 1 + part.bulk.parts;
      partDepth = Math.max(partDepth, 1 + part.bulk.partDepth);
      if (part.bulk.partDepth === MAX_PART_DEPTH) faults.push(partTooDeep(key));
      if (parts > MAX_PARTS) {
        const fault = `One "${kind}" would have more than ${MAX_PARTS} parts, counting the parts of its parts, which is the limit. Remove some.`;
        if (part.bulk.parts <= MAX_PARTS) faults.push(fault);
        break;
      }
      templates.push([key, part.template]);
    }
    return {
      parts,
      partDepth,
      inside,
      templates: parts > 0 ? Object.fromEntries(templates) : NO_PARTS,
    };
  }

  #resolvePart(key: string, spec: PartSpec, depth: number): Resolved {
    const unfinished = { ...this.resolve("part"), faults: [partTooDeep(key)] };
    if (depth > MAX_PART_DEPTH) return unfinished;
    const { is = "part", ...written } = spec;
    const options = spec.is ? written : { name: key.replaceAll("-", " "), ...written };
    const text = JSON.stringify([is, options]);
    const known = this.#partsByText.get(text);
    if (known) return known;
    // Only a part that contains itself meets this entry before it is replaced.
    this.#partsByText.set(text, unfinished);
    try {
      const resolved = this.#resolve(is, options, depth);
      this.#partsByText.set(text, resolved);
      this.#parts.set(spec, resolved);
      return resolved;
    } catch (error) {
      // A kind that had to be loaded is asked for again.
      this.#partsByText.delete(text);
      throw error;
    }
  }
}

/** Each Thing stores its own copy of its options, so long ones count as further Things. */
function surchargeFor(options: ThingOptions): number {
  return Math.floor(JSON.stringify(options).length / CHARACTERS_PER_THING);
}

function partTooDeep(key: string): string {
  return `The part "${key}" contains itself, or lies more than ${MAX_PART_DEPTH} parts deep. Remove it from one of the kinds.`;
}
