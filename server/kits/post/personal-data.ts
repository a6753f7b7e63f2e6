import {
  DataRequested,
  Erasing,
  type Json,
  type Listen,
  namesOfSigners,
  needIfSound,
  type Outside,
  type Thing,
} from "hearthwild";
import { NoteTexts, noteKey, notesBy, removeNote } from "./boards/notes.ts";
import { forgetReader } from "./boards/read-marks.ts";
import { discardMailbox, LetterTexts, letterKey, mailboxOf } from "./mail/mailbox.ts";
import { sendBack } from "./mail/parcel.ts";
import type { Writing } from "./writing/writing.ts";

/** Nothing here holds a name, so a rename needs no work. */
export function tendPersonalData(on: Listen): void {
  on(DataRequested, ({ player, add }) => {
    add("hearthwild.letters", lettersOf(player));
    add("hearthwild.notes", notesOf(player));
  });
  on(Erasing, ({ player }) => {
    emptyMailbox(player);
    for (const { board, note } of notesBy(player)) removeNote(player.world, board, note);
    forgetReader(player);
  });
}

// The texts are read after the turn, which would otherwise run again for each.

function lettersOf({ world, id }: Thing): (outside: Outside) => Promise<Json> {
  const { letters } = mailboxOf(world, id);
  const names = namesOfSigners(
    world,
    letters.map(({ by }) => by),
  );
  return async (outside) => {
    const texts = await outside.listRecords(LetterTexts, { prefix: `${id}/` });
    return letters.map((letter) => ({
      ...entryFor(letter, texts.get(letterKey(id, letter))),
      from: names.get(letter.by.id) ?? null,
      hasParcel: letter.parcel !== undefined,
    }));
  };
}

function notesOf(author: Thing): (outside: Outside) => Promise<Json> {
  const notes = notesBy(author);
  return async (outside) => {
    const texts = await outside.listRecords(NoteTexts, { prefix: `${author.id}/` });
    return notes.map(({ board, note }) => ({
      ...entryFor(note, texts.get(noteKey(board, note))),
      board,
    }));
  };
}

function entryFor({ by, subject }: Writing, text = ""): Record<string, Json> {
  return { at: new Date(by.at).toISOString(), subject, text };
}

/** A parcel goes back if it can. The rest is theirs, and so shares the fate of what they carry. */
function emptyMailbox(player: Thing): void {
  const { world, id } = player;
  for (const letter of mailboxOf(world, id).letters) {
    const parcel = letter.parcel === undefined ? undefined : needIfSound(world, letter.parcel);
    if (!parcel || sendBack(parcel)) continue;
    for (const thing of parcel.children) thing.placeIn(player);
    parcel.destroy();
  }
  discardMailbox(player);
}
