import { defineService, languageOf, smallWords } from "hearthwild";

/** How sums of gold are typed in the game's language. */
export const GoldWords = defineService((world) => {
  const anyOf = (...english: string[]): string =>
    smallWords(languageOf(world), ...english)
      .toSorted((a, b) => b.length - a.length)
      .map((word) => word.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&"))
      .join("|");
  const [all, gold] = [anyOf("all"), anyOf("gold")];
  const count = String.raw`(?:${all})(?=[ .])|[-+.\d]\S*(?= )`;
  // Not for players: the parser's words.
  const noun = anyOf("gold coins", "gold coin", "gold");
  return {
    /** "5 gold" or "all gold coins", perhaps with a receiver before it, or a receiver or a place after it. */
    sum: new RegExp(String.raw`^(\p{L}+ )??(${count})[ .](${noun})( .*)?$`, "iu"),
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
    all: new RegExp(`^(?:${all})$`, "iu"),
    gold: new RegExp(`^(?:${gold})$`, "iu"),
  };
});
