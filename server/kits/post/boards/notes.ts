import { defineCollection, refuse, type Thing, the, type World } from "hearthwild";
import { numberIn } from "../writing/steps.ts";
import type { Writing } from "../writing/writing.ts";
import type { BoardAtHand } from "./board.ts";
import { boardSays as says } from "./board-sentences.ts";

export type Note = Writing & { readonly isPinned?: boolean };

type NoteList = { readonly lastNumber: number; readonly notes: readonly Note[] };

/** By the board's name. They are no part of any Thing, so no reset, unload or edit of an area touches them. */
const NoteLists = defineCollection<NoteList>("hearthwild.boards", { whole: true });
export const NoteTexts = defineCollection<string>("hearthwild.note-texts");

/** It starts with the writer, whose download lists their own. */
export function noteKey(board: string, { by, number }: Note): string {
  return `${by.id}/${board}/${number}`;
}

/** Oldest first. */
export function notesOn(world: World, board: string): readonly Note[] {
  return listOf(world, board).notes;
}

/** On all boards, even those that nothing shows any more. */
export function notesBy({ world, id }: Thing): { board: string; note: Note }[] {
  return [...world.records(NoteLists).entries()].flatMap(([board, { notes }]) =>
    notes.filter(({ by }) => by.id === id).map((note) => ({ board, note })),
  );
}

/** The note that a player means by its number, or else a refusal. */
export function noteMeant({ thing, name }: BoardAtHand, typed: string): Note {
  const number = numberIn(typed) ?? refuse(says.whichNote());
  const note = notesOn(thing.world, name).find((each) => each.number === number);
  return note ?? refuse(says.missing({ number, board: the(thing) }));
}

export function addNote(
  world: World,
  board: string,
  unnumbered: Omit<Note, "number">,
  text: string,
): Note {
  const { lastNumber, notes } = listOf(world, board);
  const note = { ...unnumbered, number: lastNumber + 1 };
  world.records(NoteLists).set(board, { lastNumber: note.number, notes: [...notes, note] });
  world.records(NoteTexts).set(noteKey(board, note), text);
  return note;
}

export function replaceNote(world: World, board: string, note: Note): void {
  setNotes(
    world,
    board,
    notesOn(world, board).map((each) => (each.number === note.number ? note : each)),
  );
}

export function removeNote(world: World, board: string, note: Note): void {
  setNotes(
    world,
    board,
    notesOn(world, board).filter(({ number }) => number !== note.number),
  );
  world.records(NoteTexts).set(noteKey(board, note), undefined);
}

function listOf(world: World, board: string): NoteList {
  return world.records(NoteLists).get(board) ?? { lastNumber: 0, notes: [] };
}

function setNotes(world: World, board: string, notes: readonly Note[]): void {
  world.records(NoteLists).set(board, { ...listOf(world, board), notes });
}
