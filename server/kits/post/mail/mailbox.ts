import {
  defineBehavior,
  defineCollection,
  refuse,
  type Signature,
  type Thing,
  type World,
} from "hearthwild";
import { numberIn } from "../writing/steps.ts";
import type { Writing } from "../writing/writing.ts";
import { mailSays as says } from "./mail-sentences.ts";

export type Letter = Writing & {
  readonly isRead?: boolean;
  /** The id of its parcel, until that is emptied or sent back. */
  readonly parcel?: string;
  /** What became of a parcel that has left it. One has "ended" if the last thing in it went by no doing of the post's. */
  readonly fate?: "collected" | "returned" | "ended";
  /** It only holds the owner's own parcel, which has come back. `by` is then whom that was for, who wrote none of it. */
  readonly isReturn?: boolean;
};

/** The sender's record of a parcel that waits in another's mailbox. */
export type Receipt = {
  readonly number: number;
  readonly to: Signature;
  readonly subject: string;
  readonly parcel: string;
};

export type Mailbox = {
  /** Letters and receipts share one count. */
  readonly lastNumber: number;
  readonly letters: readonly Letter[];
  readonly receipts: readonly Receipt[];
};

/** By the owner's id. Records are not rolled back with a character, so a restore neither loses a letter nor brings one back. */
export const Mailboxes = defineCollection<Mailbox>("hearthwild.mailboxes");
export const LetterTexts = defineCollection<string>("hearthwild.letter-texts");

const EMPTY: Mailbox = { lastNumber: 0, letters: [], receipts: [] };

/** Marks a character who has a mailbox, so that nobody else's login waits for a record. */
export const Correspondent = defineBehavior({
  name: "hearthwild.correspondent",
  internal: true,
  keptFromDrafts: true,
});

export function letterKey(owner: string, { number }: Letter): string {
  return `${owner}/${number}`;
}

export function mailboxOf(world: World, owner: string): Mailbox {
  return world.records(Mailboxes).get(owner) ?? EMPTY;
}

export function openMailbox(player: Thing): void {
  if (!player.has(Correspondent)) player.attach(Correspondent, {});
}

/** The letter that a player means by its number, or else a refusal. */
export function letterMeant({ world, id }: Thing, typed: string): Letter {
  const number = numberIn(typed) ?? refuse(says.which());
  const { letters } = mailboxOf(world, id);
  return letters.find((each) => each.number === number) ?? refuse(says.missing({ number }));
}

/** Takes a parcel off its letter, if it is still on one. A return says nothing else, so it goes once that is collected. */
export function takeOffLetter(
  world: World,
  owner: string,
  parcel: string,
  fate: Letter["fate"],
): void {
  const letter = mailboxOf(world, owner).letters.find((each) => each.parcel === parcel);
  if (letter?.isReturn && fate === "collected") removeLetters(world, owner, [letter]);
  else if (letter) replaceLetter(world, owner, { ...letter, parcel: undefined, fate });
}

export function addLetter(
  world: World,
  owner: string,
  unnumbered: Omit<Letter, "number">,
  text = "",
): Letter {
  const { lastNumber, letters } = mailboxOf(world, owner);
  const letter = { ...unnumbered, number: lastNumber + 1 };
  amend(world, owner, { lastNumber: letter.number, letters: [...letters, letter] });
  if (text !== "") world.records(LetterTexts).set(letterKey(owner, letter), text);
  return letter;
}

export function replaceLetter(world: World, owner: string, letter: Letter): void {
  const { letters } = mailboxOf(world, owner);
  amend(world, owner, {
    letters: letters.map((each) => (each.number === letter.number ? letter : each)),
  });
}

export function removeLetters(world: World, owner: string, gone: readonly Letter[]): void {
  const numbers = new Set(gone.map(({ number }) => number));
  const letters = mailboxOf(world, owner).letters.filter(({ number }) => !numbers.has(number));
  amend(world, owner, { letters });
  for (const letter of gone) world.records(LetterTexts).set(letterKey(owner, letter), undefined);
}

export function addReceipt(world: World, owner: string, receipt: Omit<Receipt, "number">): void {
  const { lastNumber, receipts } = mailboxOf(world, owner);
  const number = lastNumber + 1;
  amend(world, owner, { lastNumber: number, receipts: [...receipts, { ...receipt, number }] });
}

/** Takes a parcel's receipt out of its sender's mailbox. There is none once it has come back, or they have been erased. */
export function takeReceipt(world: World, owner: string, parcel: string): Receipt | undefined {
  const { receipts } = mailboxOf(world, owner);
  const receipt = receipts.find((each) => each.parcel === parcel);
  if (receipt) amend(world, owner, { receipts: receipts.filter((each) => each !== receipt) });
  return receipt;
}

export function discardMailbox({ world, id }: Thing): void {
  removeLetters(world, id, mailboxOf(world, id).letters);
  world.records(Mailboxes).set(id, undefined);
}

function amend(world: World, owner: string, changes: Partial<Mailbox>): void {
  world.records(Mailboxes).set(owner, { ...mailboxOf(world, owner), ...changes });
}
