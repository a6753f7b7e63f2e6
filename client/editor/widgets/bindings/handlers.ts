import type { Schema } from "../../../../shared/editor/schema.ts";
import type { Json, Value } from "../../../../shared/editor/values.ts";
import type { Shapes } from "../../schema/shapes.ts";
import { withValueAt } from "../../values/paths.ts";
import { mapOf, unlessEmpty } from "../pieces/plain-values.ts";

/** What a list of calls may call. */
export interface Handler {
  readonly name: string;
  readonly summary?: string;
  /** Of a whole call of it. */
  readonly schema: Schema;
  readonly args: Schema;
  /** Those that it can be bound to. A plain call has none. */
  readonly events: readonly string[];
}

const found = new WeakMap<Schema, ReadonlyMap<string, Handler>>();

/** By name. There are none unless the schema is of a list of calls or bindings. */
export function handlersOf(shapes: Shapes, { items }: Schema): ReadonlyMap<string, Handler> {
  if (!items) return new Map();
  const entries = (): [string, Handler][] =>
    shapes.optionsOf(items).flatMap((schema) => {
      const field = (name: string): Schema => shapes.resolve(schema.properties?.[name] ?? {});
      const { const: name, description: summary } = field("call");
      if (typeof name !== "string" || !schema.properties?.with) return [];
      const events = (field("on").enum ?? [field("on").const ?? []].flat()).map(String);
      return [[name, { name, summary, schema, args: field("with"), events }]];
    });
  const handlers = found.get(items) ?? new Map(entries());
  found.set(items, handlers);
  return handlers;
}

/** Hands a call to another handler, with the arguments that fit. It gets those of `spare` that it lacks, and the rest are left over. */
export function withHandler(
  shapes: Shapes,
  call: Value,
  { name, args }: Handler,
  spare: Value = {},
): { readonly call: Value; readonly leftOver: Value } {
  const all = Object.entries({ ...spare, ...mapOf(call.with) });
  const fits = ([field, value]: [string, Json | undefined]): boolean => {
    const wanted = args.properties?.[field];
    const forms = wanted ? shapes.optionsOf(wanted) : [];
    return forms.some((form) => !form.hints?.isServers && shapes.fits(form, value));
  };
  const kept = unlessEmpty(Object.fromEntries(all.filter(fits)));
  return {
    call: withValueAt({ ...call, call: name }, ["with"], kept),
    leftOver: Object.fromEntries(all.filter((entry) => !fits(entry))),
  };
}
