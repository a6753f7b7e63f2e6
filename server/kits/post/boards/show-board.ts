import {
  Examined,
  hasRole,
  type Listen,
  languageOf,
  link,
  type Message,
  meantBy,
  refuse,
  series,
  shutsOutSigner,
  type Thing,
  the,
  Viewing,
} from "hearthwild";
import { inLines } from "../writing/lines.ts";
import { bylineOf, makeReportable, needWriters } from "../writing/writing.ts";
import { writingSays } from "../writing/writing-sentences.ts";
import { type BoardAtHand, boardLink, boardOn, boardsNear, showsBoard } from "./board.ts";
import { boardSays as says } from "./board-sentences.ts";
import { type Note, NoteTexts, noteKey, noteMeant, notesOn } from "./notes.ts";
import { markRead, unreadOn } from "./read-marks.ts";

export function showBoardsOnSight(on: Listen): void {
  on(Examined, ({ actor, thing }) => {
    if (showsBoard(thing)) listNotes(actor, boardOn(thing));
  });
  on(Viewing, ({ viewer, room, add }) => {
    for (const board of room === viewer.parent ? boardsNear(viewer) : []) {
      const isOnShow = board.thing.parent !== viewer && board.lets(viewer, "read");
      const count = isOnShow ? unreadOn(viewer, board.name).length : 0;
      if (count > 0)
        add(
          says.unread({
            count,
            board: the(board.thing),
            command: link(`board ${board.name}`, "board"),
          }),
        );
    }
  });
}

export function listNotes(reader: Thing, board: BoardAtHand): void {
  if (!board.lets(reader, "read")) {
    reader.tell(says.mayNotRead({ board: the(board.thing) }));
    return;
  }
  const all = notesOn(reader.world, board.name);
  needWriters(reader, all);
  const notes = all
    .filter(({ by }) => !shutsOutSigner(reader, by))
    .toSorted((a, b) => Number(b.isPinned === true) - Number(a.isPinned === true));
  const unread = unreadOn(reader, board.name);
  const facts = { board: the(board.thing), count: notes.length, unread: unread.length };
  reader.tell(
    inLines([
      notes.length === 0 ? says.empty(facts) : says.title(facts),
      ...notes.map((note) => lineFor(reader, board, note, unread.includes(note))),
      ...(board.lets(reader, "write") ? [says.howToWrite()] : []),
    ]),
  );
  for (const note of notes) makeReportable(reader, "note", note);
}

/** By its number, or without one the oldest that is unread. */
export function readNote(reader: Thing, board: BoardAtHand, typed: string): void {
  const { world } = reader;
  const note =
    typed === "" || meantBy(languageOf(world), typed, ["next", "new"])
      ? (unreadOn(reader, board.name)[0] ?? refuse(says.allRead({ board: the(board.thing) })))
      : noteMeant(board, typed);
  const { number, subject, by } = note;
  if (shutsOutSigner(reader, by)) refuse(says.ignored({ number }));
  const text = world.records(NoteTexts).get(noteKey(board.name, note)) ?? "";
  reader.tell(says.heading({ number, subject, ...bylineOf(reader, by) }));
  reader.tell(writingSays.text({ text }));
  makeReportable(reader, "note", note, text);
  markRead(reader, board.name, note);
  const choices = choicesFor(reader, board, note).map((words) => boardLink(board, words));
  if (choices.length > 0) reader.tell(says.choices({ commands: series(choices, "or") }));
}

function lineFor(
  reader: Thing,
  board: BoardAtHand,
  { number, subject, by, isPinned }: Note,
  isNew: boolean,
): Message {
  const line = says.line({
    number,
    // Not for players to read as words: a command.
    subject: boardLink(board, `read ${number}`, subject),
    ...bylineOf(reader, by),
  });
  const marks = [...(isPinned ? [says.pinned()] : []), ...(isNew ? [writingSays.new()] : [])];
  return marks.length === 0 ? line : says.marked({ line, marks: series(marks, "comma") });
}

// Not for players to read as words: commands, which work in any language.
function choicesFor(reader: Thing, board: BoardAtHand, { number, by, isPinned }: Note): string[] {
  const [[next], isModerator] = [unreadOn(reader, board.name), hasRole(reader, "moderator")];
  return [
    ...(next ? [`read ${next.number}`] : []),
    ...(board.lets(reader, "write") ? [`reply ${number}`] : []),
    ...(isModerator || by.id === reader.id ? [`remove ${number}`] : []),
    ...(isModerator ? [`${isPinned ? "unpin" : "pin"} ${number}`] : []),
  ];
}
