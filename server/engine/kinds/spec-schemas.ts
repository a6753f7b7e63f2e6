import { z } from "zod";
import { bindingSchema } from "../chains/binding.ts";
import { flag } from "../chains/flags.ts";
import type { BehaviorType } from "../core/behavior-type.ts";
import { isAuthorable } from "../core/behavior-type.ts";
import { suitsParts, whyNotOnParts } from "../core/part-behaviors.ts";
import {
  formerKeys,
  key,
  kindToMake,
  kindToMatch,
  LONGEST,
  marks,
  reference,
  wording,
} from "../schema/marks.ts";
import { MAX_THINGS } from "./bulk.ts";
import type { KindRules } from "./rules.ts";
import type { ThingOptions } from "./specs.ts";

interface SpecSchemas extends Record<"kind" | "trait" | "material" | "attribute", z.ZodType> {
  /** For definitions that add fields of their own to these. */
  readonly options: Record<keyof ThingOptions, z.ZodType>;
}

const attributeValue = z.union([z.number(), z.boolean(), z.string()]);
const properties = z
  .union([z.record(key, z.boolean()), z.array(key)])
  .optional()
  .describe("What is true of it, such as portable or damp");
const traits = z.array(reference("trait")).optional().describe("Traits to mix in");
const tags = z.array(key).optional().describe("Labels, which its parts inherit");

const LOOKS = {
  name: wording(LONGEST.name, [], z.string().min(1, "A name cannot be empty"))
    .optional()
    .describe('As it reads in a sentence: "a copper coin"'),
  description: wording(LONGEST.text).optional().describe("What `look` shows"),
  colours: z
    .boolean()
    .optional()
    .describe("The name, description and presence beside it may hold tags such as <red>…</red>"),
  keywords: z
    .array(wording(LONGEST.name))
    .optional()
    .describe("What players may call it. By default, the words of its name"),
  material: reference("material").optional().describe("What it is made of"),
  attributes: z
    .record(key, attributeValue)
    .register(marks, { holdsAttributes: true })
    .optional()
    .describe("Values of declared attributes, such as weight"),
  properties,
};

const range = z.strictObject({ min: z.number().optional(), max: z.number().optional() });
const condition: z.ZodType = z.lazy(() =>
  z.strictObject({
    material: reference("material").optional(),
    tag: key.optional(),
    property: key.optional(),
    part: key.optional(),
    parts: z.record(key, condition).optional(),
    behavior: key.optional(),
    attributes: z
      .record(key, z.union([range, ...attributeValue.options]))
      .register(marks, { testsAttributes: true })
      .optional(),
    not: condition.optional(),
  }),
);

/** TypeScript may give a function where a world file gives data. */
function orFunction(schema: z.ZodType): z.ZodType {
  return z.union([
    schema,
    z.custom((value) => typeof value === "function", "Expected `key: value` pairs"),
  ]);
}

/** The schemas depend on the game, since it adds behaviors, events and handlers. */
export function specSchemas(rules: KindRules): SpecSchemas {
  const placement: z.ZodType = z.lazy(() =>
    z.strictObject({
      kind: kindToMake,
      count: z.int().min(1).max(MAX_THINGS).optional().describe("How many to place"),
      worn: z
        .union([z.boolean(), key])
        .optional()
        .describe("Its holder starts out wearing it: true, or the slot"),
      ...options,
      id: key
        .optional()
        .describe("Says which Thing this is, through any edit or move within its area"),
      serial: z.string().optional().register(marks, { isServers: true }),
    }),
  );
  const part: z.ZodType = z.lazy(() =>
    z.strictObject({
      is: kindToMatch.optional().meta({ title: "Based on" }),
      ...LOOKS,
      traits,
      tags,
      flags: fields.flags,
      behaviors: behaviorsSchema(rules, true).optional().describe("What the part does"),
      events: fields.events,
      parts,
      contents: fields.contents,
    }),
  );
  const parts = z
    .record(key, z.union([part, z.literal(false)]))
    .optional()
    .describe("Its pieces, to any depth");
  const summaries = [...rules.triggers].map(([name, { summary }]) => [name, summary]);
  const fields = {
    ...LOOKS,
    presence: wording(LONGEST.sentence)
      .optional()
      .describe("A sentence that stands for it when a room is described"),
    tags,
    flags: z
      .array(flag)
      .optional()
      .describe("Strings for modules to read, such as aggressive or decay=5"),
    behaviors: behaviorsSchema(rules)
      .optional()
      .describe("What it does. `false` takes away an inherited behavior"),
    events: z
      .array(bindingSchema(rules))
      .register(marks, { events: Object.fromEntries(summaries) })
      .optional()
      .describe("Handlers to call when something happens"),
    parts,
    contents: z
      .array(z.union([kindToMake, placement]))
      .optional()
      .describe("What it starts out holding"),
  };
  const options = { ...fields, traits };

  const test = orFunction(condition);
  const steps = z
    .array(z.strictObject({ when: test.optional(), set: orFunction(z.strictObject(fields)) }))
    .optional();
  const trait = z.strictObject({
    was: formerKeys,
    ...options,
    constraints: z
      .array(z.strictObject({ rule: z.string(), when: test.optional(), require: test }))
      .optional()
      .describe("Rules that each Thing must meet to be made"),
    before: steps.describe("Steps that run before a placement's own values"),
    after: steps.describe("Steps that run after a placement's own values"),
  });
  const { tags: _neverADefault, ...inheritable } = trait.shape;
  return {
    options,
    trait,
    kind: z.strictObject({
      is: kindToMatch
        .optional()
        .meta({ title: "Based on", description: "The kind that it inherits from" }),
      abstract: z.boolean().optional().describe("Only other kinds can use it; it cannot be placed"),
      ...inheritable,
    }),
    material: z.strictObject({ traits, properties }),
    attribute: z.strictObject({
      type: z.enum(["number", "integer", "text", "boolean", "symbol"]),
      ...range.shape,
      values: z
        .record(key, z.strictObject({ properties }))
        .optional()
        .describe("The members of a symbol's set"),
    }),
  };
}

function behaviorsSchema(rules: KindRules, isForParts = false): z.ZodType {
  const all = [...rules.behaviors.values()].filter((type) => isAuthorable(type));
  const authorable = isForParts ? all.filter(suitsParts) : all;
  return z
    .strictObject(Object.fromEntries(authorable.map((type) => [type.name, settingsSchema(type)])))
    .register(marks, {
      holdsBehaviors: true,
      withheld(name, isCode) {
        if (all.some((type) => type.name === name)) return whyNotOnParts(name);
        return isCode && rules.behaviors.has(name)
          ? `The behavior "${name}" is \`internal\`, so no kind or trait can have it. Remove it here and \`attach\` it in code, or list only its private fields as \`internal\`.`
          : undefined;
      },
    });
}

/** Each field is optional here, because it may be inherited. */
function settingsSchema(type: BehaviorType): z.ZodType {
  const { name, schema, summary } = type;
  const fields = Object.entries(schema.shape).filter(([field]) => isAuthorable(type, field));
  const settings = z
    .strictObject(Object.fromEntries(fields.map(([field, value]) => [field, value.optional()])))
    .register(marks, {
      withheld: (field) =>
        Object.hasOwn(schema.shape, field)
          ? `The field "${field}" of the behavior "${name}" is \`internal\`, so only play can set it. Remove it here, or take it out of that behavior's \`internal\`.`
          : undefined,
    });
  const optional = z
    .union([settings, z.literal(false, "Write {} to add a behavior, or false to take it away")])
    .optional();
  return summary ? optional.describe(summary) : optional;
}
