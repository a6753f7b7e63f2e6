import {
  addressOf,
  type Command,
  defineCommand,
  fellowCharacters,
  hasRole,
  link,
  maySpeak,
  Player,
  playersInWorld,
  refuse,
  roomOf,
  shutsOut,
  type Thing,
} from "hearthwild";
import { demandAtMost } from "../common/at-most.ts";
import { feedbackSays as says } from "../common/sentences.ts";
import { addNote, openNotes, SORTS, type Sort } from "./notes.ts";

const LONGEST_NOTE = 500;
export const MOST_NOTES = 500;
export const MOST_FROM_ONE_ACCOUNT = 10;

const PURPOSES: Readonly<Record<Sort, { readonly help: string }>> = {
  bug: { help: "Tells the staff that something is broken." },
  typo: { help: "Tells the staff of a slip in the text." },
  idea: { help: "Gives the staff a suggestion." },
};

export const noteCommands: readonly Command[] = SORTS.map((sort) =>
  defineCommand({
    name: sort,
    usage: `${sort} WORDS`,
    topic: "talking",
    quiet: true,
    exact: true,
    help: `${PURPOSES[sort].help} They get your name and your room, with up to ${LONGEST_NOTE} characters. To complain of a player, see \`help report\`.`,
    run({ actor, room, verb, args }) {
      if (args === "") refuse(says.what({ verb }));
      send(actor, sort, roomOf(room) ?? room, args);
    },
  }),
);

function send(actor: Thing, sort: Sort, place: Thing, words: string): void {
  demandAtMost(LONGEST_NOTE, words);
  if (!maySpeak(actor, { isSilent: true })) return;
  const { world, id: authorId } = actor;
  const room = { name: place.name, address: addressOf(place) };
  const ownIds = [actor, ...fellowCharacters(actor)].map(({ id }) => id);
  const notes = openNotes(world);
  const own = notes.filter((note) => ownIds.includes(note.authorId));
  if (own.some((note) => note.words === words && note.room.address === room.address))
    refuse(says.again());
  if (own.length >= MOST_FROM_ONE_ACCOUNT) refuse(says.tooManyOwn({ most: own.length }));
  if (notes.length >= MOST_NOTES) refuse(says.full());

  const author = actor.require(Player).state.username;
  addNote(world, { sort, at: world.clock.now(), authorId, author, room, words });
  actor.tell(says.saved({ sort: says.sort({ sort }) }));
  const notice = says.arrived({ author, command: link(`@feedback ${sort}`) });
  for (const player of playersInWorld(world))
    if (player !== actor && hasRole(player, "builder") && !shutsOut(player, actor))
      player.tell(notice, "system");
}
