import {
  findCharacter,
  Player,
  refuse,
  shutsOut,
  signatureOf,
  type Thing,
  type World,
} from "hearthwild";
import { approved, type Words } from "../writing/compose.ts";
import { limitsOf } from "../writing/limits.ts";
import { mailSays as says } from "./mail-sentences.ts";
import { addLetter, type Letter, mailboxOf, openMailbox } from "./mailbox.ts";
import { announceLetter } from "./notices.ts";

/** By the whole login name only, since a slip would send a letter to a stranger. */
export function addresseeCalled(world: World, typed: string): Thing | undefined {
  return findCharacter(world, typed.replace(/[,:]$/, ""));
}

/** The post goes by login names, so it shows nothing of a disguise. */
export function addressOf(character: Thing): string {
  return character.require(Player).state.username;
}

/** Puts a letter in a mailbox, or refuses. */
export function deliver(sender: Thing, addressee: Thing, words: Words, parcel?: Thing): Letter {
  const { subject, text } = approved(sender, words, { to: addressee });
  demandRoom(sender, addressee);
  openMailbox(addressee);
  const unnumbered = { by: signatureOf(sender), subject, parcel: parcel?.id };
  const letter = addLetter(sender.world, addressee.id, unnumbered, text);
  announceLetter(addressee, letter);
  return letter;
}

function demandRoom(sender: Thing, addressee: Thing): void {
  const [{ world }, name, { account }] = [sender, addressOf(addressee), signatureOf(sender)];
  const limits = limitsOf(world);
  const letters = mailboxOf(world, addressee.id).letters.filter(({ isReturn }) => !isReturn);
  // One answer for both, so that the sender cannot learn that they are ignored.
  if (letters.length >= limits.letters || shutsOut(addressee, sender))
    refuse(says.closed({ name }));
  if (letters.filter(({ by }) => by.account === account).length >= limits.lettersFromOne)
    refuse(says.tooMany({ name, most: limits.lettersFromOne }));
}
