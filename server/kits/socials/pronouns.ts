import { defineSentences, flagValue, isCharacter, type Span, type Thing } from "hearthwild";

export const PRONOUNS = ["they", "them", "their", "themself"] as const;

export const pronounSays = defineSentences("socials.pronoun", {
  they: "{pronouns, select, he {he} she {she} it {it} other {they}}",
  them: "{pronouns, select, he {him} she {her} it {it} other {them}}",
  their: "{pronouns, select, he {his} she {her} it {its} other {their}}",
  themself: "{pronouns, select, he {himself} she {herself} it {itself} other {themself}}",
});

/** The words that stand for a Thing, by placeholder. */
export function pronounsOf(thing: Thing, prefix = ""): Record<string, Span[]> {
  const usual = isCharacter(thing) ? "they" : "it";
  const pronouns = flagValue(thing, "pronouns") ?? usual;
  return Object.fromEntries(
    PRONOUNS.map((pronoun) => [prefix + pronoun, pronounSays[pronoun]({ pronouns })]),
  );
}
