import { type Command, defineCommand } from "../../engine/commands/command.ts";
import { needsArgs } from "../../engine/commands/guards.ts";
import { firstWord, splitAt, splitPair } from "../../engine/commands/parser.ts";
import { visibleTo } from "../../engine/core/perception.ts";
import { languageOf } from "../../engine/core/readers.ts";
import { refuse } from "../../engine/core/refusal.ts";
import type { Thing } from "../../engine/core/thing.ts";
import { the } from "../../engine/text/the.ts";
import { meantBy, smallWords } from "../../engine/words/language.ts";
import type { Message } from "../../engine/words/phrase.ts";
import { isCharacter } from "../characters/category.ts";
import { Player } from "../characters/player.ts";
import { findAll, findMany, findOne } from "../matching/matcher.ts";
import { narrowed, nearby } from "../matching/searches.ts";
import { shutsOut } from "../speech/hearing.ts";
import { toPartWith } from "./carrying-commands.ts";
import { autoacceptSays, giveSays, offerSays } from "./giving-sentences.ts";
import { handleEach } from "./handle-each.ts";
import { Offered } from "./item-events.ts";
import { handOver, Offer, offersTo, withdrawOffer } from "./offer.ts";

const give = defineCommand({
  name: "give",
  aliases: ["offer"],
  usage: "give THING to SOMEONE",
  topic: "things",
  help: "Offers something to someone. A player answers with `accept` or `refuse`.",
  guards: [needsArgs(giveSays.what())],
  run({ actor, args }) {
    const [what, receiver] = readGift(actor, args);
    handleEach(actor, findMany(what, toPartWith(actor)), (item) => {
      if (receiver.parent === actor.parent) offer(actor, item, receiver);
    });
  },
});

const accept = defineCommand({
  name: "accept",
  usage: ["accept SOMEONE", "accept THING", "accept"],
  topic: "things",
  help: "Takes what you have been offered.",
  run({ actor, args }) {
    handleEach(actor, chosenOffers(actor, args), (item) =>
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
  withdrawOffer(item);
  giver.tell(offerSays.you({ item, receiver }));
  if (!shutsOut(receiver, giver)) receiver.publish(Offered, { actor: giver, item, receiver });
  if (item.parent === giver && !item.has(Offer))
    giver.tell(offerSays.notTaken({ receiver: the(receiver) }));
}

/** Reads "coin to bob", "coin bob" and "bob a coin". */
function readGift(actor: Thing, args: string): [what: string, receiver: Thing] {
  const present = nearby(actor);
  const to = smallWords(languageOf(actor.world), "to");
  const [first, rest] = firstWord(args);
  const [leading] =
    splitAt(args, to)[1] === undefined && rest !== "" ? findAll(first, present) : [];
  if (leading && isCharacter(leading) && findAll(rest, toPartWith(actor)).length > 0)
    return [rest, leading];

  const [what, whom] = splitPair(args, to);
  const characters = narrowed(present, isCharacter);
  const typed = whom ?? refuse(giveSays.whom());
  // Naming the receiver must not change what "it" means.
  const [receiver] = [characters, present, { ...present, candidates: [actor] }].flatMap((search) =>
    findAll(typed, search),
  );
  if (receiver === actor) refuse(giveSays.yourself());
  return [what, receiver ?? findOne(typed, present)];
}

/** With nothing named, all that the first giver is offering. */
function chosenOffers(actor: Thing, args: string): readonly Thing[] {
  const offers = visibleTo(actor, offersTo(actor));
  const givers = [...new Set(offers.flatMap((item) => item.parent ?? []))];
  if (offers.length === 0) refuse(offerSays.none());
  const missing = (noun: string): Message => offerSays.notOffered({ noun });
  const search = { actor, candidates: offers, missing };
  const [giver] =
    args === "" ? givers : findAll(args, { ...search, candidates: givers, inAll: () => false });
  return giver ? offers.filter((item) => item.parent === giver) : findMany(args, search);
}
