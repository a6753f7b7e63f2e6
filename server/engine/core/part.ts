import type { Json } from "../core/json.ts";
import { readAllOverridden, readOverridden, withOverride } from "../core/overrides.ts";
import { type Template, type ValueGroup, type Values, Wording } from "../core/template.ts";
import type { Thing } from "../core/thing.ts";
import type { World } from "../core/world.ts";
import { ChangedParts, Tags } from "./value-groups.ts";

/**
 * A piece of a Thing, addressed by its owner and a path such as "left-arm/hand". This object is only
 * a handle: a part costs nothing until it is changed, and the change is then kept in its owner's row.
 */
export class Part {
  /** The Thing that it belongs to, however deep. */
  readonly owner: Thing;
  /** What it is directly a piece of. */
  readonly whole: Thing | Part;
  /** The keys that lead to it from its owner, as `partAt` takes them. */
  readonly path: string;
  /** @internal */
  readonly template: Template;

  /** @internal */
  constructor(whole: Thing | Part, key: string, template: Template) {
    this.whole = whole;
    this.owner = whole instanceof Part ? whole.owner : whole;
    this.path = whole instanceof Part ? `${whole.path}/${key}` : key;
    this.template = template;
  }

  /** The world that its owner is in. */
  get world(): World {
    return this.owner.world;
  }

  /** Its plain name: "hand". */
  get name(): string {
    return this.read(Wording, "name") ?? "";
  }

  /** Its name after its tags and those of the parts above it: "left hand". */
  get label(): string {
    const tags: string[] = [];
    for (let part: Thing | Part = this; part instanceof Part; part = part.whole)
      tags.unshift(...Object.keys(part.readAll(Tags)));
    return [...new Set(tags), this.name].join(" ");
  }

  /** @internal */
  read<Value extends Json>(group: ValueGroup<Value>, key: string): Value | undefined {
    return readOverridden(this.#own, this.template.values, group, key);
  }

  /** @internal */
  readAll<Value extends Json>(group: ValueGroup<Value>): Readonly<Record<string, Value>> {
    return readAllOverridden(this.#own, this.template.values, group);
  }

  /** @internal */
  write<Value extends Json>(group: ValueGroup<Value>, key: string, value: Value | undefined): void {
    const own = withOverride(this.#own, this.template.values, group, key, value);
    this.owner.write(ChangedParts, this.path, Object.keys(own).length > 0 ? own : undefined);
  }

  get #own(): Values {
    return (this.owner.read(ChangedParts, this.path) ?? {}) as Values;
  }
}

/** The direct parts of a Thing or of another part. */
export function partsOf(whole: Thing | Part): Part[] {
  return Object.entries(whole.template.parts).map(
    ([key, template]) => new Part(whole, key, template),
  );
}

/** Its parts and theirs, the outermost first. */
export function allPartsOf(whole: Thing | Part): Part[] {
  const parts = partsOf(whole);
  for (const part of parts) parts.push(...partsOf(part));
  return parts;
}

/** Finds a part by its path, such as "left-arm/hand". */
export function partAt(owner: Thing, path: string): Part | undefined {
  return allPartsOf(owner).find((part) => part.path === path);
}
