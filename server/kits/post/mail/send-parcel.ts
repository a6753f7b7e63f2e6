import {
  act,
  askToHandle,
  type CommandContext,
  firstWord,
  isCharacter,
  languageOf,
  plainWords,
  Removing,
  refuse,
  signatureOf,
  smallWords,
  splitAt,
  type Thing,
  the,
  type World,
} from "hearthwild";
import { createGold, takeGold } from "hearthwild/rpg";
import { draftIn } from "../writing/compose.ts";
import { limitsOf } from "../writing/limits.ts";
import { addresseeCalled, addressOf, deliver } from "./deliver.ts";
import { goodsMeant, listGoods } from "./goods.ts";
import { mailSays, parcelSays as says } from "./mail-sentences.ts";
import { addReceipt, mailboxOf, openMailbox } from "./mailbox.ts";
import { demandCounter } from "./offices.ts";
import { emptyParcel } from "./parcel.ts";

/** `mail parcel THINGS to NAME = TEXT`. It is one turn, so a refusal at any point leaves all with the sender. */
export function sendParcel({ world, actor }: CommandContext, typed: string): void {
  const { subject: order, text = "" } = draftIn(typed);
  const [goods, addressee] = readOrder(world, order);
  if (addressee === actor) refuse(says.toSelf());
  demandCounter(actor);
  demandAllowance(actor);

  const parcel = pack(actor, addressee, goods);
  const things = listGoods(parcel.children);
  act(actor, says.sent({ things, name: addressOf(addressee) }), says.posts({ actor }));
  const words = { subject: text === "" ? plainWords(world, says.subject()) : "", text };
  const { subject } = deliver(actor, addressee, words, parcel);
  openMailbox(actor);
  addReceipt(world, actor.id, { to: signatureOf(addressee), subject, parcel: parcel.id });
}

/** Reads "THINGS to NAME", or else "NAME THINGS". */
function readOrder(world: World, order: string): [goods: string, addressee: Thing] {
  const [goods, name] = splitAt(order, smallWords(languageOf(world), "to", "for"));
  if (name !== undefined)
    return [goods, addresseeCalled(world, name) ?? refuse(mailSays.unknown())];
  const [first, rest] = firstWord(order);
  return [rest, (rest !== "" && addresseeCalled(world, first)) || refuse(says.how())];
}

/** Those that have come back count too, since no limit keeps them out of a mailbox. */
function demandAllowance({ world, id }: Thing): void {
  const [{ letters, receipts }, most] = [mailboxOf(world, id), limitsOf(world).parcels];
  const returns = letters.filter(({ isReturn }) => isReturn);
  if (receipts.length + returns.length >= most) refuse(says.tooMany({ most }));
}

function pack(sender: Thing, addressee: Thing, typed: string): Thing {
  const { things, gold } = goodsMeant(sender, typed);
  const [all, most] = [things.flatMap(withContents), limitsOf(sender.world).thingsInParcel];
  if (all.length > most) refuse(says.tooBig({ most }));
  if (all.some(isCharacter)) refuse(says.alive());

  const parcel = emptyParcel(sender, addressee);
  for (const thing of things) {
    if (thing.parent !== sender) refuse(says.takeOut({ item: the(thing) }));
    // What may not be given to them may not be posted to them either.
    askToHandle(sender, "give", thing, addressee);
    const gift = { thing, from: sender, to: addressee };
    const reason =
      sender.world.events.request(Removing, gift, [thing, ...thing.ancestors]) ??
      thing.moveTo(parcel);
    if (reason !== undefined) refuse(reason);
  }
  if (gold > 0) {
    takeGold(sender, gold);
    createGold(gold, parcel);
  }
  return parcel;
}

function withContents(thing: Thing): Thing[] {
  return [thing, ...thing.children.flatMap(withContents)];
}
