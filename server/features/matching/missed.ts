import { plainWords } from "../../engine/core/readers.ts";
import type { Thing } from "../../engine/core/thing.ts";
import { nearest } from "../../engine/text/suggest.ts";
import { the } from "../../engine/text/the.ts";
import type { Message } from "../../engine/words/phrase.ts";
import { link } from "../../engine/words/spans.ts";
import { Insides } from "./insides.ts";
import { matchSays } from "./matching-sentences.ts";
import type { Meaning } from "./meaning.ts";
import { isBareAll } from "./phrase.ts";
import type { Scope } from "./scope.ts";
import type { Search } from "./search.ts";

/** Words that fit nothing. Why is worked out only if someone is to be told. */
export class Miss extends Error {
  readonly explain: () => Message;

  constructor(explain: () => Message) {
    super();
    this.explain = explain;
  }
}

export function noSuchThing({ actor, missing }: Search): Message {
  return missing(plainWords(actor, matchSays.suchThing()));
}

export function whyMissed(meaning: Meaning, scope: Scope, search: Search): Message {
  const { actor, missing, nothing = matchSays.nothing() } = search;
  const { words, ordinal = 0 } = meaning.phrase;
  if (isBareAll(meaning.phrase)) return nothing;
  if (meaning.isVague) return matchSays.vague();
  const noun = [...words.join(" ")].slice(0, 60).join("");
  if (ordinal > 1 && noun !== "")
    return missing(plainWords(actor, matchSays.numbered({ noun, ordinal })));

  const { openContents } = actor.world.use(Insides);
  const [stowed] = search.inside ? [] : meaning.among(scope.within(openContents)).things;
  if (stowed) return takeItOut(stowed);
  if (meaning.isPointer || noun === "") return noSuchThing(search);
  const meant = misspelt(words, scope);
  return meant ? matchSays.misspelt({ missing: missing(noun), meant }) : missing(noun);
}

export function takeItOut(thing: Thing): Message {
  const takeOut = link(`get #${thing.id}`, matchSays.takeOut());
  return matchSays.stowed({ thing: the(thing), holder: the(thing.parent ?? thing), takeOut });
}

function misspelt(words: readonly string[], { vocabularies }: Scope): string | undefined {
  const last = words.at(-1) ?? "";
  const known = vocabularies.flatMap(({ keywords }) => keywords.filter(({ length }) => length > 2));
  const meant = nearest(last, new Set(known));
  return meant === last ? undefined : meant;
}
