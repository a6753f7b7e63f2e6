import {
  askForMore,
  askToHandle,
  canSee,
  carried,
  findMany,
  languageOf,
  type Message,
  parsePhrase,
  refuse,
  type Search,
  smallWords,
  type Thing,
  the,
  toPartWith,
} from "hearthwild";
import { goldSays } from "../money/gold-sentences.ts";
import { GoldWords } from "../money/gold-words.ts";
import { goldOf } from "../money/purse.ts";
import { stakeInWords } from "./entries.ts";
import { MOST_THINGS, MOST_WITH_CONTENTS } from "./limits.ts";
import { firstFit } from "./read-proposal.ts";
import { readStake } from "./read-stake.ts";
import { announceChange } from "./show-deal.ts";
import { stakeSays as says } from "./trade-sentences.ts";
import { amend, sidesFor, type Trade, withinLimits } from "./trades.ts";
import { watch } from "./watching.ts";

const ALL_GOLD = { things: "", gold: "all" } as const;

/** Puts in what the actor names, on top of what they have put in already. */
export function addToTrade(trade: Trade, actor: Thing, typed: string): void {
  const [own, { player: partner }] = sidesFor(trade, actor);
  const named = readStake(typed, carried(actor));
  if (named.things === "" && named.gold === 0) refuse(says.addWhat());
  const items = named.things === "" ? [] : itemsToAdd(actor, named.things, [...own.things.keys()]);
  for (const item of items) {
    if (item.parent !== actor) refuse(says.takeOut({ item: the(item) }));
    if (!canSee(partner, item)) refuse(says.unseen({ player: partner, item: the(item) }));
    askToHandle(actor, "give", item, partner);
  }
  const all = [...own.things.keys(), ...items];
  if (withinLimits(all).length < all.length)
    refuse(says.tooMany({ most: MOST_THINGS, inAll: MOST_WITH_CONTENTS }));

  const held = goldOf(actor);
  const gold = named.gold === "all" ? held - own.gold : named.gold;
  if (named.gold !== 0 && held === 0) refuse(goldSays.none());
  if (own.gold + gold > held) refuse(goldSays.tooLittle({ gold: held }));
  if (items.length === 0 && gold === 0) refuse(says.already());

  const things = new Map(all.map((item) => [item, watch(trade, item)]));
  amend(own, { things, gold: own.gold + gold });
  tellOf(trade, actor, { items, gold }, true);
}

export function removeFromTrade(trade: Trade, actor: Thing, typed: string): void {
  const [own] = sidesFor(trade, actor);
  const candidates = [...own.things.keys()];
  const search: Search = { actor, candidates, missing: (noun) => says.notPutIn({ noun }) };
  const words = actor.world.use(GoldWords);
  const isAll = smallWords(languageOf(actor.world), "all", "everything").includes(
    typed.toLowerCase(),
  );
  const meansGold = words.gold.test(typed) && (own.gold > 0 || candidates.length === 0);
  const named = isAll || meansGold ? ALL_GOLD : readStake(typed, search);
  const items = isAll ? candidates : named.things === "" ? [] : findMany(named.things, search);
  const gold = named.gold === "all" ? own.gold : named.gold;
  if (gold > own.gold && own.gold > 0) refuse(says.lessGold({ gold: own.gold }));
  if (named.gold !== 0 && own.gold === 0 && !isAll) refuse(says.noGold());
  if (items.length === 0 && gold === 0) askForMore(says.removeWhat());

  const things = new Map([...own.things].filter(([item]) => !items.includes(item)));
  amend(own, { things, gold: own.gold - gold });
  tellOf(trade, actor, { items, gold }, false);
}

/** A second "sword" means another one, but "2.sword" counts as the inventory does. */
function itemsToAdd(actor: Thing, typed: string, offered: readonly Thing[]): Thing[] {
  const { world } = actor;
  const all: Search = toPartWith(actor);
  const isNew = (item: Thing): boolean => !offered.includes(item);
  const rest: Search = { ...all, candidates: all.candidates.filter(isNew) };
  const { gold, unclear } = world.use(GoldWords);
  const isVague = /^\d+$/.test(typed) || unclear.test(typed);
  if (isVague && (gold.test(typed) || !firstFit(typed, all)) && goldOf(actor) > 0)
    refuse(goldSays.howMuch());
  const isCounted = parsePhrase(typed, languageOf(world)).ordinal !== undefined;
  const search = isCounted || !firstFit(typed, rest) ? all : rest;
  return findMany(typed, search).filter(isNew);
}

function tellOf(
  trade: Trade,
  player: Thing,
  { items, gold }: { readonly items: readonly Thing[]; readonly gold: number },
  isAddition: boolean,
): void {
  const [toActor, toOther] = isAddition ? [says.youAdd, says.adds] : [says.youRemove, says.removes];
  const telling = (reader: Thing): Message => {
    const stake = stakeInWords(reader, items, gold);
    return reader === player ? toActor({ stake }) : toOther({ player, stake });
  };
  announceChange(trade, [telling], { author: player, isAddition });
}
