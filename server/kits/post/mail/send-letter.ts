import {
  type CommandContext,
  firstWord,
  languageOf,
  link,
  refuse,
  smallWords,
  splitAt,
  type Thing,
  withoutLeading,
} from "hearthwild";
import { answerIn, compose, type Draft, draftIn } from "../writing/compose.ts";
import { addresseeCalled, addressOf, deliver } from "./deliver.ts";
import { looksLikeGoods } from "./goods.ts";
import { mailSays as says } from "./mail-sentences.ts";
import { letterMeant } from "./mailbox.ts";
import { sendParcel } from "./send-parcel.ts";

/** `mail send NAME SUBJECT = TEXT`. Without the text, it is asked for. */
export function sendLetter(context: CommandContext, typed: string): void {
  route(context, typed, (addressee, rest) => write(context, addressee.id, draftIn(rest)));
}

/** `mail NAME WORDS`, where words without an = are the text, as in a tell. */
export function sendInShort(context: CommandContext, typed: string): void {
  route(context, typed, (addressee, rest) => {
    const parcel = link(`mail parcel ${rest} to ${addressOf(addressee)}`);
    if (looksLikeGoods(context.actor, rest)) refuse(says.meantParcel({ parcel }));
    write(context, addressee.id, draftIn(rest.includes("=") ? rest : `=${rest}`));
  });
}

export function reply(context: CommandContext, typed: string): void {
  const [number, rest] = firstWord(typed.replace(/^(\S+?)=/, "$1 ="));
  const { by, subject } = letterMeant(context.actor, number);
  write(context, by.id, answerIn(context.world, subject, rest));
}

/** Finds whom a line starts with. One that only ends in "to NAME" is meant as a parcel. */
function route(
  context: CommandContext,
  typed: string,
  send: (addressee: Thing, rest: string) => void,
): void {
  const { world } = context;
  const to = smallWords(languageOf(world), "to");
  const [name, rest] = firstWord(withoutLeading(typed, to).replace(/^([^\s=]+)=/, "$1 ="));
  if (name === "") refuse(says.whom());
  const addressee = addresseeCalled(world, name);
  const [, last = ""] = splitAt(draftIn(typed).subject, to);
  if (addressee) send(addressee, rest);
  else if (addresseeCalled(world, last)) sendParcel(context, typed);
  else refuse(says.unknown());
}

function write(context: CommandContext, addresseeId: string, draft: Draft): void {
  const { world, actor } = context;
  compose(context, draft, (words) => {
    const addressee = world.things.need(addresseeId) ?? refuse(says.gone());
    actor.tell(says.sent({ name: addressOf(addressee) }));
    deliver(actor, addressee, words);
  });
}
