import { say } from "../words/say.ts";

export interface Vocabulary {
  /** Words that can begin a command. */
  readonly verbs: readonly string[];
  /** Names of what is in reach, as they are shown: "a copper coin". */
  readonly names: readonly string[];
}

const FILLER = new Set(say("input.neverCompleted").toLowerCase().split(" "));

/** Every way to finish the last word of `text`, each as the whole text. */
export function completions(text: string, { verbs, names }: Vocabulary): string[] {
  const start = text.search(/[^\s;.]*$/);
  const before = text.slice(0, start);
  const typed = text.slice(start).toLowerCase();
  const isVerb = /(^|;)\s*$/.test(before);
  if (isVerb && typed === "") return [];
  const phrases = verbs.flatMap((verb) => carriedOn(before, typed, verb) ?? []);
  if (phrases.length > 0) return phrases.map((rest) => before + rest);
  const finishing = (words: readonly string[]): string[] =>
    [...new Set(words)].filter((word) => word.toLowerCase().startsWith(typed));
  const things = isVerb ? [] : finishing(names.flatMap(wordsOf));
  // A verb may be an argument too, as in `help inventory`.
  const words = things.length > 0 || typed === "" ? things : finishing(verbs).sort();
  return words.map((word) => before + word);
}

/** The rest of a verb of several words, such as the exit "rope ladder", whose start has been typed. */
function carriedOn(before: string, typed: string, verb: string): string | undefined {
  const line = ` ${before.toLowerCase().replaceAll(";", " ")}`;
  return [...verb.matchAll(/ /g)]
    .filter(({ index }) => line.endsWith(` ${verb.slice(0, index)} `))
    .map(({ index }) => verb.slice(index + 1))
    .find((rest) => rest.startsWith(typed));
}

function wordsOf(name: string): string[] {
  const words = name.match(/[\p{L}\p{M}\p{N}'-]+/gu) ?? [];
  return words.filter((word) => !FILLER.has(word.toLowerCase()));
}

/** Repeated Tabs go round the completions. */
export class Completer {
  #round: readonly string[] = [];

  next(text: string, vocabulary: Vocabulary): string | undefined {
    if (!this.#round.includes(text)) this.#round = completions(text, vocabulary);
    const next = this.#round[(this.#round.indexOf(text) + 1) % this.#round.length];
    return next === text ? undefined : next;
  }

  reset(): void {
    this.#round = [];
  }
}
