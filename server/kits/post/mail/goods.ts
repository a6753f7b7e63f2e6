import {
  carried,
  findAll,
  findMany,
  firstWord,
  languageOf,
  listedNames,
  listThings,
  meantBy,
  nameFor,
  parseCount,
  parsePhrase,
  refuse,
  smallWords,
  type TextPiece,
  type Thing,
  toPartWith,
  withoutLeading,
} from "hearthwild";
import { goldOf, Money } from "hearthwild/rpg";
import { parcelSays as says } from "./mail-sentences.ts";

/** What a player has named to go in a parcel. */
export interface Goods {
  readonly things: readonly Thing[];
  readonly gold: number;
}

/** Reads "the sword, 5 gold and a cap". */
export function goodsMeant(actor: Thing, typed: string): Goods {
  const search = { ...toPartWith(actor), isFinal: true };
  const names: string[] = [];
  let gold = 0;
  for (const name of listedNames(typed, search)) {
    if (goldOf(actor) > 0 && meantBy(languageOf(actor.world), name, ["gold"]))
      refuse(says.howMuch());
    const count = goldCountIn(actor, name);
    if (count === undefined) names.push(name);
    // All of an empty purse is still too little.
    else gold += count === "all" ? Math.max(1, goldOf(actor)) : parseCount(count);
  }
  if (gold > goldOf(actor)) refuse(says.tooLittle({ gold: goldOf(actor) }));
  const things = names.length === 0 ? [] : findMany(gold === 0 ? typed : names.join(", "), search);
  return { things, gold };
}

/** Names what a parcel holds, with its gold as a sum. */
export function listGoods(things: readonly Thing[]): TextPiece {
  const items = things.filter((thing) => !thing.has(Money));
  const gold = things.reduce((sum, thing) => sum + (thing.find(Money)?.state.amount ?? 0), 0);
  if (gold === 0) return listThings(items);
  return items.length === 0
    ? says.gold({ gold })
    : says.withGold({ things: listThings(items), gold });
}

/** Is it a sum, or the name of something that they carry? Then `mail bob WORDS` was hardly meant as a letter. */
export function looksLikeGoods(actor: Thing, typed: string): boolean {
  const ending = ` ${typed.toLowerCase()}`;
  const isNamed = (thing: Thing): boolean =>
    ` ${nameFor(actor, thing).toLowerCase()}`.endsWith(ending);
  return goldCountIn(actor, typed) !== undefined || actor.children.some(isNamed);
}

/** Gives "all", or figures that are yet to be checked, if the words are a sum of gold. */
function goldCountIn(actor: Thing, typed: string): string | undefined {
  const [{ world }, [count, rest]] = [actor, firstWord(typed)];
  const language = languageOf(world);
  const noun = withoutLeading(rest, smallWords(language, "of my", "my", "the"));
  // A world may have gold coins of its own, which are Things.
  // Not for players: the parser's words.
  const isCoins =
    meantBy(languageOf(world), noun, ["gold coins", "gold coin"]) &&
    findAll(noun, carried(actor)).length === 0;
  if (!isCoins && !meantBy(languageOf(world), noun, ["gold"])) return undefined;
  return /^\p{L}/u.test(count) ? parsePhrase(count, language).count?.toString() : count;
}
