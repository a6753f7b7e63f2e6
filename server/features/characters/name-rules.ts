import unhomoglyph from "unhomoglyph";
import { defineService, type Service } from "../../engine/core/service.ts";
import type { World } from "../../engine/core/world.ts";
import type { Message } from "../../engine/words/phrase.ts";
import { nameSays } from "./character-sentences.ts";
import {
  FILLERS,
  FORBIDDEN_WORDS,
  RESERVED_NAMES,
  RESERVED_OPENINGS,
  RESERVED_WORDS,
} from "./name-words.ts";
import { providedByAll } from "./provided-by-all.ts";

/** A game's changes to the built-in lists of words that no new name may be. In a word, `*` stands for any letters, and `?` for one. */
export interface NameRules {
  /** More words that would pass for the game or its staff. */
  readonly reserved?: readonly string[];
  /** More words that give offence. */
  readonly forbidden?: readonly string[];
  /** Words to take off both lists, and whole names to let through. */
  readonly allowed?: readonly string[];
}

/**
 * Extends or relaxes the lists of reserved and forbidden names. Characters who have such a name
 * already keep it.
 */
export const NameRules: Service<NameRules> = defineService(() => ({}));

/** The game's name and its title, which are reserved too. */
export const GamesOwnNames = defineService((): readonly string[] => []);

/** From a to z. Unicode's table of confusable characters lacks most of them. */
const SMALL_CAPITALS = "ᴀʙᴄᴅᴇꜰɢʜɪᴊᴋʟᴍɴᴏᴘꞯʀꜱᴛᴜᴠᴡxʏᴢ";

const WILDCARDS = new Map([
  ["*", ".*"],
  ["?", "."],
]);

const Provided = providedByAll(NameRules);

const Lists = defineService((world) => {
  const all = (list: keyof NameRules): string[] =>
    world.use(Provided).flatMap((rules) => rules[list] ?? []);
  const [reserved, forbidden, allowed] = [all("reserved"), all("forbidden"), all("allowed")];
  const free = new Set(allowed.map(lettersOf));
  const inForce = (word: string): boolean => !free.has(lettersOf(word));
  const own = world.use(GamesOwnNames).map(lettersOf);
  const oneOf = (...words: string[]): string => anyOf(words.filter(inForce));
  const fillers = `${anyOf(FILLERS)}*`;
  const whole = (pattern: string): RegExp => new RegExp(`^${pattern}$`, "u");
  return {
    free,
    forbidden: whole(`${oneOf(...FORBIDDEN_WORDS, ...forbidden)}(?:e?s)?`),
    reservedWord: whole(fillers + oneOf(...RESERVED_WORDS, ...own, ...reserved) + fillers),
    reservedOpening: whole(fillers + oneOf(...RESERVED_OPENINGS) + fillers),
    reservedName: whole(oneOf(...RESERVED_NAMES)),
  };
});

/** Why nobody may be given a well-formed name, if it is reserved or forbidden. */
export function clashWithRules(world: World, name: string): Message | undefined {
  const rule = nameRuleAgainst(world, name);
  return rule && (rule === "forbidden" ? nameSays.forbidden() : nameSays.official());
}

/** Which of the lists of `NameRules` a name or a word falls foul of, if either. It sees through look-alike letters. */
export function nameRuleAgainst(world: World, name: string): "reserved" | "forbidden" | undefined {
  const { free, forbidden, reservedWord, reservedOpening, reservedName } = world.use(Lists);
  if (free.has(lettersOf(name))) return undefined;
  const words = wordsIn(name.normalize("NFKC"));
  if (fits(forbidden, words)) return "forbidden";
  const isReserved =
    fits(reservedWord, words) ||
    fits(reservedOpening, words.slice(0, 2)) ||
    fits(reservedName, words.slice(0, 1));
  return isReserved ? "reserved" : undefined;
}

function fits(pattern: RegExp, words: readonly string[]): boolean {
  return words.flatMap(looksOf).some((look) => pattern.test(look));
}

/** The whole name, and then the words that its capitals mark: "GMBob" and "GMbob" both have "GM". */
function wordsIn(name: string): string[] {
  const marked = [/\p{Lu}+(?!\p{Ll})|\p{Lu}?\p{Ll}+/gu, /\p{Lu}+/gu];
  return [name, ...marked.flatMap((word) => name.match(word) ?? [])];
}

/** What a word looks like, in small letters and in capitals. It is coarser than the outlines that keep two players apart. */
function looksOf(word: string): string[] {
  const plain = unaccented(word).replace(/\P{ASCII}/gu, fromSmallCapital);
  return [plain, plain.toLowerCase(), plain.toUpperCase()].map((spelling) =>
    lettersOf(unaccented(unhomoglyph(spelling)))
      .replaceAll("i", "l")
      .replaceAll("rn", "m"),
  );
}

function unaccented(text: string): string {
  return text.normalize("NFKD").replace(/\p{M}/gu, "");
}

function fromSmallCapital(letter: string): string {
  const place = SMALL_CAPITALS.indexOf(letter);
  return place < 0 ? letter : String.fromCharCode("a".charCodeAt(0) + place);
}

function lettersOf(text: string): string {
  return text.normalize("NFKC").toLowerCase().replace(/\P{L}/gu, "");
}

/** A pattern for the looks of some words. These hold only letters, so nothing needs escaping. */
function anyOf(words: readonly string[]): string {
  const patterns = words.flatMap((word) => {
    const pieces = word.split(/([*?])/);
    return looksOf("").map((_, way) =>
      pieces.map((piece) => WILDCARDS.get(piece) ?? looksOf(piece)[way]).join(""),
    );
  });
  return `(?:${[...new Set(patterns)].filter(Boolean).join("|")})`;
}
