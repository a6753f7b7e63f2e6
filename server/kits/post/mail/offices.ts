import {
  type DefinitionType,
  defineService,
  draftOf,
  entriesFor,
  refuse,
  roomReference,
  series,
  type TextPiece,
  type Thing,
  wording,
  z,
} from "hearthwild";
import { isFighting } from "hearthwild/rpg";
import { parcelSays as says } from "./mail-sentences.ts";

/** A section and no behavior, so that players can be told where to go without a load. */
export const PostOffices: DefinitionType<{ readonly room: string; readonly name: string }> = {
  // Not for players, but for authors.
  name: "post office",
  section: "postOffices",
  schema: z.strictObject({
    room: roomReference.describe("Where parcels are handed in and collected"),
    name: wording(200).describe("How players are sent there, as in: the Post Office, by the pump"),
  }),
};

/** A post office, as it is to one player. */
export interface PostOffice {
  /** How they are sent there. */
  readonly name: TextPiece;
  readonly isHere: boolean;
}

/** Gives the post offices that are no fixed room, such as wherever a postman stands. It must load nothing. */
export const MorePostOffices = defineService<(player: Thing) => readonly PostOffice[]>(
  () => () => [],
);

const MOST_NAMED = 3;

/** Names where a player must go to deal with parcels, unless they are there. In a world with no post office, anywhere will do. */
export function officesToGoTo(player: Thing): TextPiece | undefined {
  const { world, parent } = player;
  const offices = [...entriesFor(world, PostOffices).values()]
    .map(({ room, name }): PostOffice => ({ name: name.trim(), isHere: room === parent?.origin }))
    .concat(world.use(MorePostOffices)(player));
  if (offices.length === 0 || offices.some(({ isHere }) => isHere)) return undefined;
  return series(
    offices.slice(0, MOST_NAMED).map(({ name }) => name),
    "or",
  );
}

/** Refuses unless a player can hand in or collect a parcel here and now. */
export function demandCounter(player: Thing): void {
  // Leaving a draft puts a pack and a purse back as they were, which would clone or lose a parcel.
  if (draftOf(player)) refuse(says.inDraft());
  const offices = officesToGoTo(player);
  if (offices) refuse(says.office({ offices }));
  if (isFighting(player)) refuse(says.fighting());
}
