import { type DefinitionType, wording, z } from "hearthwild";
import { PRONOUNS } from "./pronouns.ts";

const LONGEST = 300;
export const OF_ACTOR = ["actor", ...PRONOUNS];
export const OF_BOTH = [...OF_ACTOR, "target", ...PRONOUNS.map((pronoun) => `target_${pronoun}`)];

const untargeted = wording(LONGEST, OF_ACTOR, z.string().trim().min(1));
const targeted = wording(LONGEST, OF_BOTH, z.string().trim().min(1));
const byOneself = z.union([untargeted, z.strictObject({ you: untargeted, others: untargeted })]);
const atAnother = z.union([
  targeted,
  z.strictObject({ you: targeted, target: targeted, others: targeted }),
]);

/** What each reader gets of one way to use a social. */
export interface Views {
  readonly you: string;
  readonly target?: string;
  readonly others: string;
}

/** Each way is a deed, such as "smile at {target}", or the whole sentence for each reader. */
export type Social = { readonly [Way in "alone" | "at" | "self"]?: string | Views };

export const Socials: DefinitionType<Social> = {
  name: "social",
  section: "socials",
  schema: z
    .strictObject({
      alone: byOneself.optional().describe('With no target: "smile warmly"'),
      at: atAnother.optional().describe('At someone or something: "smile at {target}"'),
      self: byOneself.optional().describe('At oneself: "smile to {themself}"'),
    })
    .refine(({ alone, at }) => alone ?? at, "A social needs `alone`, `at` or both"),
};
