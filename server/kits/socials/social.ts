import { type DefinitionType, wording, z } from "hearthwild";
import { PRONOUNS } from "./pronouns.ts";

const LONGEST = 1000;
export const OF_ACTOR = ["actor", ...PRONOUNS];
export const OF_BOTH = [...OF_ACTOR, "target", ...PRONOUNS.map((pronoun) => `target_${pronoun}`)];
export const OF_PART = [...OF_BOTH, "part"];

const line = (placeholders: readonly string[]): z.ZodString =>
  wording(LONGEST, placeholders, z.string().trim().min(1));
const withoutTargetsView = (words: z.ZodString): z.ZodType<string | Views> =>
  z.union([words, z.strictObject({ you: words, others: words.optional() })]);
const withTargetsView = (words: z.ZodString): z.ZodType<string | Views> =>
  z.union([
    words,
    z.strictObject({ you: words, target: words.optional(), others: words.optional() }),
  ]);

/** What each reader gets of one way to use a social. One who has no sentence reads nothing. */
export interface Views {
  readonly you: string;
  readonly target?: string;
  readonly others?: string;
}

export type Usage = "alone" | "at" | "self" | "thing" | "part";

/** Each way is a deed, such as "smile at {target}", or the whole sentence for each reader. */
export type Social = { readonly [Each in Usage]?: string | Views } & {
  readonly missing?: string;
  readonly shortest?: string;
};

export const Socials: DefinitionType<Social> = {
  name: "social",
  section: "socials",
  schema: z
    .strictObject({
      alone: withoutTargetsView(line(OF_ACTOR))
        .optional()
        .describe('With no target: "smile warmly"'),
      at: withTargetsView(line(OF_BOTH))
        .optional()
        .describe('At someone or something: "smile at {target}"'),
      self: withoutTargetsView(line(OF_ACTOR))
        .optional()
        .describe('At oneself: "smile to {themself}"'),
      thing: withoutTargetsView(line(OF_BOTH))
        .optional()
        .describe("At what is no character. By default, `at` serves"),
      part: withTargetsView(line(OF_PART))
        .optional()
        .describe('With a word after the name: "pat {target} on the {part}"'),
      missing: line([]).optional().describe("What the player reads if the target is not here"),
      shortest: z
        .string()
        .min(1)
        .toLowerCase()
        .optional()
        .describe('How far its verb may be shortened: "smi"'),
    })
    .refine(({ alone, at }) => alone ?? at, "A social needs `alone`, `at` or both"),
};
