import { key } from "../../engine/schema/marks.ts";
import { withColourTags } from "../read/colour.ts";
import { IMMORTAL } from "../read/help.ts";
import type { Ledger } from "../read/ledger.ts";
import { oneLine, withPlainQuotes } from "../read/prose.ts";
import type { CircleSocial, SocialLine } from "../read/social.ts";
import type { Yaml } from "./conversion.ts";

type Codes = Readonly<Record<string, string>>;

const PRONOUNS = { e: "they", m: "them", s: "their", mself: "themself" };
const codesFor = (name: string, prefix: string): Codes => ({
  n: `{${name}}`,
  ...Object.fromEntries(
    Object.entries(PRONOUNS).map(([code, pronoun]) => [code, `{${prefix}${pronoun}}`]),
  ),
});
const [ACTOR, TARGET] = [codesFor("actor", ""), codesFor("target", "target_")];
/** Fewer letters could be a command of the real server that this game lacks. */
const FEWEST_LETTERS = 3;

/** The `socials` section. */
export function convertSocials(all: readonly CircleSocial[], ledger: Ledger): Yaml {
  const usable = all.filter((social) => {
    const reason = whyLeftOut(social);
    if (reason) ledger.omit(`Socials: ${reason}`, social.at, social.name);
    return !reason;
  });
  const sorted = usable.toSorted(
    (a, b) => Number(a.sortsAs > b.sortsAs) - Number(a.sortsAs < b.sortsAs),
  );
  const names = sorted.map(({ name }) => name.toLowerCase());
  const socials = new Map<string, Yaml>();
  for (const { at, name, sortsAs, needsPosition, lines } of usable) {
    const verb = name.toLowerCase();
    if (socials.has(verb)) ledger.omit("Socials: an earlier one has the name", at, name);
    else socials.set(verb, { shortest: shortestOf(verb, sortsAs, names), ...waysOf(lines) });
    if (needsPosition) ledger.omit("Socials: the position that they need", at, name);
  }
  if (all.length > 0) ledger.count("socials", socials.size);
  return Object.fromEntries(socials);
}

function whyLeftOut({ name, level, lines }: CircleSocial): string | undefined {
  if (!key.safeParse(name).success) return "their names are no words";
  if (level >= IMMORTAL) return "for immortals";
  return (lines["alone.you"] ?? lines["at.you"]) ? undefined : "they say nothing";
}

/** The fewest letters for which the real server finds this social before any other. */
function shortestOf(name: string, sortsAs: string, names: readonly string[]): string | undefined {
  const fewest = name.startsWith(sortsAs)
    ? Math.min(sortsAs.length, FEWEST_LETTERS)
    : FEWEST_LETTERS;
  for (let length = Math.max(fewest, 2); length < name.length; length += 1) {
    const start = name.slice(0, length);
    if (names.find((other) => other.startsWith(start)) === name) return start;
  }
  return undefined;
}

function waysOf(lines: CircleSocial["lines"]): Yaml {
  const way = (name: string, ofTarget: Codes, more: Codes = {}): Yaml | undefined => {
    const [you, target, others] = ["you", "target", "others"].map((reader) =>
      sentenceOf(lines[`${name}.${reader}` as SocialLine], ACTOR, ofTarget, more),
    );
    return you ? { you, target, others } : undefined;
  };
  return {
    alone: way("alone", {}),
    at: way("at", TARGET),
    self: way("self", ACTOR),
    // Some of tbaMUD's own have $i for $t.
    part: way("part", TARGET, { t: "{part}", i: "{part}" }),
    thing: way("thing", TARGET, { p: "{target}", o: "{target}" }),
    missing: sentenceOf(lines.missing, {}, {}, {}),
  };
}

/** A code in lower case is about the actor, and one in capitals about the target. */
function sentenceOf(
  line: string | undefined,
  ofActor: Codes,
  ofTarget: Codes,
  more: Codes,
): string | undefined {
  const filled = line?.replace(/\$([mM]self|[a-zA-Z$])/g, (_, code: string) => {
    const lower = code.toLowerCase();
    const known = more[lower] ?? (code === lower ? ofActor : ofTarget)[lower];
    return known ?? NOBODY[lower] ?? "something";
  });
  return (filled && withColourTags(withPlainQuotes(filled), oneLine)) || undefined;
}

/** For a code that stands for nobody in its line. */
const NOBODY: Codes = {
  $: "$",
  n: "someone",
  e: "they",
  m: "them",
  s: "their",
  mself: "themself",
  u: "",
};
