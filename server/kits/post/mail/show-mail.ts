import {
  type CommandContext,
  languageOf,
  link,
  type Message,
  meantBy,
  needIfSound,
  refuse,
  series,
  type TextPiece,
  type Thing,
} from "hearthwild";
import { limitsOf } from "../writing/limits.ts";
import { inLines } from "../writing/lines.ts";
import { bylineOf, makeReportable, needWriters } from "../writing/writing.ts";
import { writingSays } from "../writing/writing-sentences.ts";
import { listGoods } from "./goods.ts";
import { parcelSays, mailSays as says } from "./mail-sentences.ts";
import {
  type Letter,
  LetterTexts,
  letterKey,
  letterMeant,
  mailboxOf,
  replaceLetter,
} from "./mailbox.ts";
import { officesToGoTo } from "./offices.ts";

/** The share of a mailbox at which its owner is warned. */
const NEARLY_FULL = 0.8;

export function listMail({ world, actor }: CommandContext): void {
  const [{ letters }, most] = [mailboxOf(world, actor.id), limitsOf(world).letters];
  needWriters(actor, letters);
  const counts = { count: letters.length, unread: letters.filter(({ isRead }) => !isRead).length };
  const heading = letters.length === 0 ? says.none() : says.title(counts);
  actor.tell(inLines([heading, ...letters.map((letter) => lineFor(actor, letter))]));
  if (letters.length >= most * NEARLY_FULL) actor.tell(says.nearlyFull({ most }));
  for (const letter of letters) if (!letter.isReturn) makeReportable(actor, "mail", letter);
}

export function listSent({ world, actor }: CommandContext): void {
  const lines = mailboxOf(world, actor.id).receipts.map(({ number, subject, to }) =>
    parcelSays.sentLine({
      number,
      subject,
      ...bylineOf(actor, to),
      command: link(`mail recall ${number}`),
    }),
  );
  actor.tell(
    inLines([lines.length === 0 ? parcelSays.noneSent() : parcelSays.sentTitle(), ...lines]),
  );
}

/** `mail read N`, or without a number the oldest that is unread. */
export function readLetter({ world, actor }: CommandContext, typed: string): void {
  const letter =
    typed === "" || meantBy(languageOf(world), typed, ["next", "new"])
      ? (mailboxOf(world, actor.id).letters.find(({ isRead }) => !isRead) ?? refuse(says.allRead()))
      : letterMeant(actor, typed);
  const { number, subject, by, parcel, fate, isRead, isReturn } = letter;
  const text = world.records(LetterTexts).get(letterKey(actor.id, letter));
  const heading = isReturn ? says.returnedHeading : says.heading;
  actor.tell(heading({ number, subject, ...bylineOf(actor, by) }));
  if (text) actor.tell(writingSays.text({ text }));
  if (parcel) describeParcel(actor, number, parcel);
  if (fate) actor.tell(parcelSays.gone({ fate }));
  actor.tell(says.choices({ commands: choicesFor(letter) }));
  if (!isReturn) makeReportable(actor, "mail", letter, text);
  if (!isRead) replaceLetter(world, actor.id, { ...letter, isRead: true });
}

/** Links to what can be done with a letter, apart from the verbs that are left out. */
export function choicesFor(
  { number, parcel, isReturn }: Letter,
  ...except: readonly string[]
): TextPiece {
  const verbs = isReturn
    ? [parcel ? "take" : "delete"]
    : parcel
      ? ["take", "return", "reply"]
      : ["reply", "delete"];
  return series(
    verbs.filter((verb) => !except.includes(verb)).map((verb) => link(`mail ${verb} ${number}`)),
    "or",
  );
}

function lineFor(
  reader: Thing,
  { number, subject, by, parcel, isRead, isReturn }: Letter,
): Message {
  const wording = isReturn ? says.returnedLine : says.line;
  const line = wording({
    number,
    subject: link(`mail read ${number}`, subject),
    ...bylineOf(reader, by),
  });
  const marks = [...(isRead ? [] : [writingSays.new()]), ...(parcel ? [says.withParcel()] : [])];
  return marks.length === 0 ? line : says.marked({ line, marks: series(marks, "comma") });
}

function describeParcel(reader: Thing, number: number, id: string): void {
  const [parcel, offices] = [needIfSound(reader.world, id), officesToGoTo(reader)];
  reader.tell(
    parcel
      ? parcelSays.holds({ things: listGoods(parcel.children) })
      : parcelSays.damaged({ number }),
  );
  if (offices) reader.tell(parcelSays.office({ offices }));
}
