import {
  type CommandContext,
  languageOf,
  meantBy,
  namesOfSigners,
  refuse,
  type Thing,
} from "hearthwild";
import { numberIn } from "../writing/steps.ts";
import { mailSays as says } from "./mail-sentences.ts";
import { type Letter, letterMeant, mailboxOf, removeLetters, takeReceipt } from "./mailbox.ts";
import { choicesFor } from "./show-mail.ts";

/** `mail delete` with numbers, with "all" for what has been read, or with a name for all that someone has sent. */
export function deleteMail({ world, actor }: CommandContext, typed: string): void {
  const words = [...new Set(typed.split(/[\s,]+/))];
  const { letters } = mailboxOf(world, actor.id);
  if (words.every((word) => numberIn(word) !== undefined))
    for (const word of words) deleteOne(actor, word);
  else if (meantBy(languageOf(world), typed, ["all", "read"]))
    deleteSome(actor, letters, ({ isRead }) => isRead === true);
  else deleteSome(actor, lettersFrom(actor, typed), () => true);
}

function deleteOne(actor: Thing, typed: string): void {
  const letter = letterMeant(actor, typed);
  const { number, parcel } = letter;
  // One that is only damaged may be mended, and asking for it refuses. One whose row is gone would be kept for ever.
  if (parcel && actor.world.things.need(parcel))
    refuse(says.holdsParcel({ number, commands: choicesFor(letter, "reply") }));
  if (parcel) takeReceipt(actor.world, letter.by.id, parcel);
  removeLetters(actor.world, actor.id, [letter]);
  actor.tell(says.deleted({ number }));
}

function deleteSome(
  actor: Thing,
  letters: readonly Letter[],
  mayGo: (letter: Letter) => boolean,
): void {
  const gone = letters.filter((letter) => !letter.parcel && mayGo(letter));
  if (gone.length > 0) removeLetters(actor.world, actor.id, gone);
  actor.tell(says.deletedSome({ count: gone.length }));
  if (gone.length < letters.length) actor.tell(says.kept({ count: letters.length - gone.length }));
}

function lettersFrom({ world, id }: Thing, name: string): Letter[] {
  const { letters } = mailboxOf(world, id);
  const names = namesOfSigners(
    world,
    letters.map(({ by }) => by),
  );
  const theirs = letters.filter(({ by }) => names.get(by.id)?.toLowerCase() === name.toLowerCase());
  return theirs.length > 0 ? theirs : refuse(says.which());
}
