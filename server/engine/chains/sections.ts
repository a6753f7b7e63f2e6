import { z } from "zod";
import type { DefinitionType } from "../schema/definition-type.ts";
import { type Call, callSchema, type TriggerRules } from "./binding.ts";
import { bindingCondition } from "./binding-condition.ts";

/** The schemas that depend on which modules a game uses. */
export interface SectionWords {
  /** A call of one of the game's handlers, for `runCalls`. */
  readonly call: z.ZodType<Call>;
  /** The name of one of the game's triggers. */
  readonly trigger: z.ZodType<string>;
}

interface Section<Value = unknown> extends DefinitionType<Value> {
  /** Makes the stricter schema that world files are checked against. */
  readonly schemaIn?: (words: SectionWords) => z.ZodType;
}

const condition = bindingCondition.optional().describe("Call it only if all of this holds");

/** These read what the game's own words have already checked. */
const ANY_WORDS: SectionWords = {
  call: z.strictObject({
    call: z.string(),
    with: z.record(z.string(), z.json()).optional(),
    if: condition,
  }),
  trigger: z.string(),
};

/**
 * Defines a section of world files whose entries call handlers or name triggers. Those depend on the
 * game, so its `schema` is a function of them. Name the result in a module's `definitionTypes`.
 *
 * @example
 * ```ts
 * const Omens = defineSection({
 *   name: "omen",
 *   section: "omens",
 *   schema: ({ call }) => z.strictObject({ title: z.string(), brings: z.array(call) }),
 * });
 * ```
 */
export function defineSection<Value>(definition: {
  readonly name: string;
  readonly section: string;
  readonly schema: (words: SectionWords) => z.ZodType<Value>;
  readonly idOf?: (key: string, value: Value) => string;
  readonly isForBuilders?: boolean;
  readonly overreach?: DefinitionType<Value>["overreach"];
}): DefinitionType<Value> {
  const { schema: schemaIn } = definition;
  const section: Section<Value> = { ...definition, schema: schemaIn(ANY_WORDS), schemaIn };
  return section;
}

/** A section as one game's files are checked against it. */
export function sectionUnder(rules: TriggerRules, type: Section): DefinitionType {
  if (!type.schemaIn) return type;
  // A handler that is made for certain triggers would miss what they tell it.
  const handlers = [...rules.handlers.values()].filter(({ on }) => !on);
  const call = callSchema(handlers, () => ({ if: condition })) as z.ZodType<Call>;
  return { ...type, schema: type.schemaIn({ call, trigger: z.enum([...rules.triggers.keys()]) }) };
}
