import { defineService, languageOf, parsePhrase, smallWords, type World } from "hearthwild";

/** How sums of gold are typed in the game's language. */
export const GoldWords = defineService((world) => {
  const anyOf = (...english: string[]): string =>
    smallWords(languageOf(world), ...english)
      .toSorted((a, b) => b.length - a.length)
      .map((word) => word.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&"))
      .join("|");
  const gold = anyOf("gold");
  const count = String.raw`\p{L}+(?=[ .])|[-+.\d]\S*(?= )`;
  const filler = `(?:(?:${anyOf("of", "my", "the")}) )*`;
  // Not for players: the parser's words.
  const noun = anyOf("gold coins", "gold coin", "gold");
  return {
    /** What may be a sum, anywhere in a line: "5 gold", "ten gold" or "all my gold coins", but not "a heap of 5 gold". */
    sums: new RegExp(
      `(?<=^| )(?<!(?:^| )(?:${anyOf("of")}) )(${count})[ .]${filler}(${noun})(?=$|[ ,])`,
      "giu",
    ),
    /** The rest of a list, after a sum. */
    more: new RegExp(`(?:,| (?:${anyOf("and")}) ).*`, "iu"),
    /** Bare "coins" are never taken for gold, since a world may have coins of its own. */
    unclear: new RegExp(
      String.raw`^(?:(${gold})|\d+ (${anyOf("coins", "coin")}))(?: (?:${anyOf("to", "in")}) |$)`,
      "iu",
    ),
    /** The word after a sum, unless it leads to a receiver or a place. */
    next: new RegExp(
      String.raw`^ (?!(?:${anyOf("to", "in", "into", "inside", "on")}) )(\S+)`,
      "iu",
    ),
    gold: new RegExp(`^(?:${gold})$`, "iu"),
  };
});

/** A sum of gold in a line, and the words around it. */
interface Sum {
  readonly before: string;
  /** "all", or figures that are yet to be checked. */
  readonly count: string;
  readonly noun: string;
  readonly after: string;
}

export function sumIn(world: World, line: string): Sum | undefined {
  for (const { 0: sum, 1: typed = "", 2: noun = "", index } of line.matchAll(
    world.use(GoldWords).sums,
  )) {
    const count = /^\p{L}/u.test(typed) ? parsePhrase(typed, languageOf(world)).count : typed;
    if (count === undefined) continue;
    return {
      before: line.slice(0, index),
      count: String(count),
      noun,
      after: line.slice(index + sum.length),
    };
  }
  return undefined;
}
