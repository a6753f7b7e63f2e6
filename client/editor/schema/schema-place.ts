import type { Hints, Schema } from "../../../shared/editor/schema.ts";
import type { Json, Path } from "../../../shared/editor/values.ts";
import { parseKey } from "../values/keys.ts";
import { isMap, valueAt } from "../values/paths.ts";
import { childOf, type Shapes } from "./shapes.ts";

/** What may stand at one place of a definition. Text is often half typed, so every form that is still possible stays open. */
export class SchemaPlace {
  readonly #shapes: Shapes;
  readonly #schemas: readonly Schema[];
  readonly forms: readonly Schema[];

  private constructor(shapes: Shapes, schemas: readonly Schema[]) {
    this.#shapes = shapes;
    this.#schemas = [...new Set(schemas.map((schema) => shapes.resolve(schema)))];
    this.forms = this.#schemas.flatMap((schema) => shapes.optionsOf(schema));
  }

  static of(shapes: Shapes, key: string): SchemaPlace {
    const schema = shapes.types[parseKey(key).type]?.schema;
    return new SchemaPlace(shapes, schema ? [schema] : []);
  }

  get description(): string | undefined {
    return [...this.#schemas, ...this.forms].find((each) => each.description)?.description;
  }

  hint<Name extends keyof Hints>(name: Name): Hints[Name] {
    return [...this.#schemas, ...this.forms].find(({ hints }) => hints?.[name])?.hints?.[name];
  }

  takes(type: string): boolean {
    return this.forms.some((form) => [form.type].flat().includes(type));
  }

  /** The forms that agree with what a map says so far, such as with its `call`. */
  formsFor(holder: Json | undefined, except?: Path[number]): readonly Schema[] {
    if (!isMap(holder) || this.forms.length < 2) return this.forms;
    const agrees = ({ required = [], properties = {} }: Schema): boolean =>
      required.every((field) => {
        const tag = this.#shapes.resolve(properties[field] ?? {}).const;
        return field === except || tag === undefined || (holder[field] ?? tag) === tag;
      });
    return this.forms.filter(agrees);
  }

  /** One step into `holder`, which is the value here. */
  child(holder: Json | undefined, step: Path[number]): SchemaPlace {
    // A key is no step into a list, nor an index into a map.
    const forms = this.formsFor(holder, step).filter(
      ({ type }) => (type === "array") === (typeof step === "number"),
    );
    const schemas = forms.flatMap((form) => childOf(form, step) ?? []);
    return new SchemaPlace(this.#shapes, schemas);
  }

  /** What the keys may be, of a map whose keys are not fixed. */
  get keys(): SchemaPlace {
    const schemas = this.forms.flatMap(({ propertyNames }) => propertyNames ?? []);
    return new SchemaPlace(this.#shapes, schemas);
  }

  at(value: Json | undefined, [step, ...rest]: Path): SchemaPlace {
    return step === undefined ? this : this.child(value, step).at(valueAt(value, [step]), rest);
  }
}
