import { type Command, defineCommand } from "../../engine/commands/command.ts";
import { needsArgs } from "../../engine/commands/guards.ts";
import { askForMore } from "../../engine/commands/unfinished.ts";
import { seesAsItIs, visibleTo } from "../../engine/core/perception.ts";
import { languageOf } from "../../engine/core/readers.ts";
import { refuse } from "../../engine/core/refusal.ts";
import type { Thing } from "../../engine/core/thing.ts";
import { the } from "../../engine/text/the.ts";
import { wordsOf } from "../../engine/words/english.ts";
import { meantBy, smallWords } from "../../engine/words/language.ts";
import type { Message } from "../../engine/words/phrase.ts";
import { isCharacter } from "../characters/category.ts";
import { idOfCharacter } from "../characters/find-player.ts";
import { Player } from "../characters/player.ts";
import { cutsAt } from "../matching/clauses.ts";
import { findAll, findMany, findOne } from "../matching/matcher.ts";
import { bringToMind } from "../matching/mentions.ts";
import { Scope } from "../matching/scope.ts";
import type { Search } from "../matching/search.ts";
import { nearby } from "../matching/searches.ts";
import { cutsAfterName, namesSomething, type Split, splitNames } from "../matching/two-names.ts";
import { shutsOut } from "../speech/hearing.ts";
import { autoacceptSays, giveSays, offerSays } from "./giving-sentences.ts";
import { handleEach } from "./handle-each.ts";
import { askToHandle, Offered } from "./item-events.ts";
import { toPartWith } from "./item-searches.ts";
import { handOver, lapse, Offer, offersTo, withdrawOffer } from "./offer.ts";

const give = defineCommand({
  name: "give",
  aliases: ["offer"],
  usage: "give THING to SOMEONE",
  topic: "things",
  help: "Offers something to someone. A player answers with `accept` or `refuse`.",
  guards: [needsArgs(giveSays.what())],
  run({ actor, args }) {
    const gifts = { ...toPartWith(actor), isFinal: true };
    const present = nearby(actor);
    const candidates = [...present.candidates, actor];
    const isOther = (thing: Thing): boolean => thing !== actor && isCharacter(thing);
    const receivers = { ...present, candidates, canActOn: isOther, isFinal: true };
    const [what, whom] = splitGift(args, gifts, receivers);
    if (whom === undefined) askForMore(giveSays.whom(), "to");
    const receiver = findOne(whom, receivers);
    if (receiver === actor) refuse(giveSays.yourself());
    if (isMistakenFor(whom, receiver, actor)) refuse(present.missing(whom.toLowerCase()));
    handleEach(actor, findMany(what, gifts), (item) => {
      if (receiver.parent !== actor.parent) return;
      askToHandle(actor, "give", item, receiver);
      offer(actor, item, receiver);
    });
  },
});

const accept = defineCommand({
  name: "accept",
  usage: ["accept SOMEONE", "accept THING", "accept"],
  topic: "things",
  help: "Takes what you have been offered.",
  run({ actor, args }) {
    const gifts = chosenOffers(actor, args);
    bringToMind(actor, gifts);
    handleEach(actor, gifts, (item) =>
      item.parent && item.has(Offer) ? handOver(item.parent, item, actor) : undefined,
    );
  },
});

const decline = defineCommand({
  name: "refuse",
  aliases: ["decline"],
  usage: ["refuse SOMEONE", "refuse THING", "refuse"],
  topic: "things",
  help: "Turns down what you have been offered.",
  run({ actor, args }) {
    handleEach(actor, chosenOffers(actor, args), (item) => {
      withdrawOffer(item);
      actor.tell(offerSays.youRefuse({ item }));
      item.parent?.tell(offerSays.refused({ receiver: actor, item: the(item) }));
    });
  },
});

const autoaccept = defineCommand({
  name: "autoaccept",
  usage: "autoaccept on|off",
  topic: "you",
  quiet: true,
  help: "With `autoaccept on`, you take whatever you are offered without being asked.",
  run({ world, actor, args }) {
    const player = actor.require(Player);
    const setting = meantBy(languageOf(world), args, ["on", "off"]);
    if (setting) player.update({ autoaccept: setting === "on" });
    else if (args !== "") refuse(autoacceptSays.onOrOff());
    actor.tell(player.state.autoaccept ? autoacceptSays.on() : autoacceptSays.off());
  },
});

export const givingCommands: readonly Command[] = [give, accept, decline, autoaccept];

/** Offers one item, and leaves the answer to the receiver's `item_offered` chain. */
function offer(giver: Thing, item: Thing, receiver: Thing): void {
  if (item.find(Offer)?.state.to === receiver.id) withdrawOffer(item);
  else lapse([item]);
  giver.tell(offerSays.you({ item, receiver }));
  if (!shutsOut(receiver, giver)) receiver.publish(Offered, { actor: giver, item, receiver });
  if (item.parent === giver && !item.has(Offer))
    giver.tell(offerSays.notTaken({ receiver: the(receiver) }));
}

/** Is it a character's whole name, and only the start of this one's, as "bob" is of a bobcat's? */
function isMistakenFor(typed: string, receiver: Thing, giver: Thing): boolean {
  if (receiver.has(Player) && seesAsItIs(giver, receiver)) return false;
  const { things, isCutShort } = new Scope(giver, [receiver]).closest(wordsOf(typed));
  return (
    things.length > 0 && isCutShort === true && idOfCharacter(giver.world, typed) !== undefined
  );
}

/** Reads "coin to bob", "coin bob" and "bob a coin". */
function splitGift(args: string, gifts: Search, receivers: Search): Split {
  const to = smallWords(languageOf(gifts.actor.world), "back to", "to");
  const isSomeone = (typed: string): boolean =>
    namesSomething(typed, receivers) && findAll(typed, receivers).some(isCharacter);
  const mayLead = cutsAt(args, to).length === 0 && !namesSomething(args, gifts);
  const led = (mayLead ? cutsAfterName(args) : []).filter(([whom]) => isSomeone(whom));
  const split = splitNames(args, to, gifts, receivers);
  const [whom, what] =
    led.find(([, gift]) => namesSomething(gift, gifts)) ?? (split[1] ? [] : (led[0] ?? []));
  return what === undefined ? split : [what, whom];
}

/** With nothing named but "it" or "them", all that the first giver is offering. */
function chosenOffers(actor: Thing, args: string): readonly Thing[] {
  const offers = visibleTo(actor, offersTo(actor));
  const givers = [...new Set(offers.flatMap((item) => item.parent ?? []))];
  if (offers.length === 0) refuse(offerSays.none());
  const missing = (noun: string): Message => offerSays.notOffered({ noun });
  const search = { actor, candidates: offers, missing };
  const byGiver = { ...search, candidates: givers, inAll: () => false };
  const from = (giver: Thing): Thing[] => offers.filter((item) => item.parent === giver);
  const [what, whose] = splitNames(args, smallWords(languageOf(actor.world), "from"), search);
  if (whose !== undefined)
    return findMany(what, {
      ...search,
      candidates: from(findOne(whose, { ...byGiver, missing: nearby(actor).missing })),
    });
  const isUnnamed = args === "" || meantBy(languageOf(actor.world), args, ["it", "them"]);
  const [giver] = isUnnamed ? givers : findAll(args, byGiver);
  return giver ? from(giver) : findMany(args, search);
}
