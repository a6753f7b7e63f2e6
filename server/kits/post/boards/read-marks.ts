import { defineCollection, shutsOutSigner, type Thing } from "hearthwild";
import { type Note, notesOn } from "./notes.ts";

type Marks = readonly (readonly [board: string, numbers: readonly number[]])[];

/** By the reader's id, the notes that they have read. */
const ReadMarks = defineCollection<Marks>("hearthwild.notes-read");

/** Oldest first, without their own and those of players whom they ignore. */
export function unreadOn(reader: Thing, board: string): Note[] {
  const others = notesOn(reader.world, board).filter(({ by }) => by.id !== reader.id);
  // An empty board costs a visitor no load.
  const read = others.length === 0 ? [] : marksOf(reader).get(board);
  return others.filter(({ number, by }) => !read?.includes(number) && !shutsOutSigner(reader, by));
}

/** It drops the marks of notes that have gone, so they never outgrow the board. */
export function markRead(reader: Thing, board: string, note: Note): void {
  const [{ world, id }, marks] = [reader, marksOf(reader)];
  const read = marks.get(board) ?? [];
  if (read.includes(note.number)) return;
  const present = notesOn(world, board).map(({ number }) => number);
  marks.set(board, [...read.filter((number) => present.includes(number)), note.number]);
  world.records(ReadMarks).set(id, [...marks]);
}

export function forgetReader({ world, id }: Thing): void {
  world.records(ReadMarks).set(id, undefined);
}

function marksOf({ world, id }: Thing): Map<string, readonly number[]> {
  return new Map(world.records(ReadMarks).get(id));
}
