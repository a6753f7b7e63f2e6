import {
  type BehaviorType,
  carried,
  findAll,
  firstWord,
  languageOf,
  Npc,
  nearby,
  Player,
  parsePhrase,
  type Search,
  smallWords,
  splitAt,
  type Thing,
  tryDeed,
  withoutLeading,
} from "hearthwild";
import { tradeOf } from "./trades.ts";

/** The words of "sword to bob for 5 gold", sorted. Any of them may be missing. */
export interface Proposal {
  readonly whom?: string;
  readonly given?: string;
  readonly wanted?: string;
}

/** Searches those whom a player might try to trade with, the players first. */
export function company(actor: Thing): Search {
  const search = nearby(actor);
  const having = (type: BehaviorType): Thing[] =>
    search.candidates.filter((each) => each.has(type));
  return { ...search, candidates: [...having(Player), ...having(Npc), actor] };
}

/** Reads words that start with what is given, and so name a player only after "to" or "with". */
export function readOffer(actor: Thing, typed: string): Proposal {
  // A name may have such words in it.
  if (firstFit(typed, carried(actor))) return { given: typed };
  const language = languageOf(actor.world);
  const [offer, price] = splitAt(typed, smallWords(language, "for"));
  const addressee = withoutLeading(offer, smallWords(language, "with", "to"));
  if (addressee !== offer) return { whom: addressee, wanted: price };
  const [given, whom] = splitAt(offer, smallWords(language, "to", "with"));
  if (whom !== undefined && (personCalled(actor, whom) || !firstFit(offer, carried(actor))))
    return { whom, given, wanted: price };
  const [wanted, seller] = splitAt(price ?? "", smallWords(language, "with", "to", "from"));
  return seller !== undefined && personCalled(actor, seller)
    ? { whom: seller, given: offer, wanted }
    : { given: offer, wanted: price };
}

/** As `readOffer`, but reads "bob" and "bob a sword" too. */
export function readProposal(actor: Thing, typed: string): Proposal {
  const offer = readOffer(actor, typed);
  const { whom, given, wanted } = offer;
  if (whom !== undefined || given === undefined) return offer;
  const [person, item] = [personCalled(actor, given), firstFit(given, carried(actor))];
  // In mid-trade, "ring" is likelier an item than the start of Ringo's name.
  if (person && (!item || (person.has(Player) && !tradeOf(actor)))) return { whom: given, wanted };
  const [first, rest] = firstWord(given);
  const isAddressed = !item && rest !== "" && personCalled(actor, first)?.has(Player);
  return isAddressed ? { whom: first, given: rest, wanted } : offer;
}

/** What some words would mean, if anything. Words that the matcher refuses mean nothing. */
export function firstFit(typed: string, search: Search): Thing | undefined {
  let found: Thing | undefined;
  tryDeed(search.actor.world, () => {
    [found] = findAll(typed, search);
    return undefined;
  });
  return found;
}

/** "All" is nobody's name. */
function personCalled(actor: Thing, typed: string): Thing | undefined {
  const person = firstFit(typed, company(actor));
  return person && parsePhrase(typed, languageOf(actor.world)).count === undefined
    ? person
    : undefined;
}
