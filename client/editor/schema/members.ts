import type { Schema } from "../../../shared/editor/schema.ts";
import type { Json } from "../../../shared/editor/values.ts";
import { ANYTHING, holdsFields, isOff } from "./forms.ts";
import { inWords } from "./labels.ts";
import { childOf, type Shapes } from "./shapes.ts";

/** A map with no more fields than this shows them even while they are empty. */
const FEW = 4;

/** What a map's schema says of its keys. */
export class Members {
  /** The keys that the schema names, in its order. */
  readonly named: readonly string[];
  /** The schema of any other key, if the builder may choose some. */
  readonly free: Schema | undefined;
  readonly #shapes: Shapes;
  readonly #schema: Schema;

  constructor(shapes: Shapes, schema: Schema) {
    this.#shapes = shapes;
    this.#schema = schema;
    const { properties = {}, propertyNames = {}, additionalProperties } = schema;
    const keys = shapes.resolve(propertyNames);
    const all = [...Object.keys(properties), ...(keys.enum ?? []).map(String)];
    this.named = all.filter((name) => !this.isHidden(name));
    this.free = !keys.enum && (additionalProperties ?? !schema.properties) ? keys : undefined;
  }

  /** Those to show even while they are empty. */
  get always(): readonly string[] {
    const isSmall = this.#schema.properties && this.named.length <= FEW;
    // One that has fields of its own may hold itself, without end.
    return this.named.filter(
      (name) =>
        this.isRequired(name) || (isSmall && !holdsFields(this.#shapes, this.schemaOf(name))),
    );
  }

  schemaOf(name: string): Schema {
    return this.#shapes.resolve(childOf(this.#schema, name) ?? ANYTHING);
  }

  /** A key that the builder has chosen stays as it is written. */
  labelOf(name: string): string {
    if (this.isEntry(name)) return name;
    return this.schemaOf(name).title ?? (name === "if" ? "Only if" : inWords(name));
  }

  /** What a key has as soon as it is added, if its being there says something. */
  starterOf(name: string): Json | undefined {
    const schema = this.schemaOf(name);
    const [option = ANYTHING, ...others] = this.#shapes.optionsOf(schema);
    if (option.type === "boolean") return this.isEntry(name) ? true : undefined;
    if (option.type !== "object") return undefined;
    const isBare =
      option.additionalProperties === false && !Object.keys(option.properties ?? {})[0];
    return this.isEntry(name) || isBare || others.some(isOff) ? {} : undefined;
  }

  isRequired(name: string): boolean {
    return this.#schema.required?.includes(name) ?? false;
  }

  isHidden(name: string): boolean {
    return this.schemaOf(name).hints?.isServers === true;
  }

  /** It is a key of a record, and not a field of an object. */
  isEntry(name: string): boolean {
    return !Object.hasOwn(this.#schema.properties ?? {}, name);
  }
}
