import {
  DataRequested,
  defineCollection,
  Erasing,
  type Listen,
  Player,
  Renamed,
  type Thing,
  type World,
} from "hearthwild";

export const SORTS = ["bug", "typo", "idea"] as const;
export type Sort = (typeof SORTS)[number];

/** What a player has sent in with `bug`, `typo` or `idea`. */
export interface Note {
  readonly number: number;
  readonly sort: Sort;
  readonly at: number;
  readonly authorId: string;
  readonly author: string;
  /** Its true name, and what `@goto` takes. */
  readonly room: { readonly name: string; readonly address: string };
  readonly words: string;
}

/** The open ones, by number. There are few enough to keep in memory. */
const Notes = defineCollection<Note>("hearthwild.feedback", { whole: true });
const Counter = defineCollection<number>("hearthwild.feedback-counter");

/** The newest first. */
export function openNotes(world: World): Note[] {
  return [...world.records(Notes).entries().values()].sort((a, b) => b.number - a.number);
}

export function addNote(world: World, note: Omit<Note, "number">): void {
  const number = (world.records(Counter).get("last") ?? 0) + 1;
  world.records(Counter).set("last", number);
  save(world, { ...note, number });
}

export function removeNote(world: World, { number }: Note): void {
  world.records(Notes).set(String(number), undefined);
}

export function tendNotes(on: Listen): void {
  on(Renamed, ({ player }) => {
    const author = player.require(Player).state.username;
    for (const note of notesBy(player)) save(player.world, { ...note, author });
  });
  on(Erasing, ({ player }) => {
    for (const note of notesBy(player)) removeNote(player.world, note);
  });
  // Without the room, which they may not have seen as it is.
  on(DataRequested, ({ player, add }) =>
    add(
      "hearthwild.feedback",
      notesBy(player).map(({ sort, at, words }) => ({
        sort,
        at: new Date(at).toISOString(),
        words,
      })),
    ),
  );
}

function notesBy({ world, id }: Thing): Note[] {
  return openNotes(world).filter(({ authorId }) => authorId === id);
}

function save(world: World, note: Note): void {
  world.records(Notes).set(String(note.number), note);
}
