import { defineService, type World } from "hearthwild";

/** The limits of the post kit. A game provides those that it wants otherwise. */
export interface PostLimits {
  /** How many letters a mailbox holds. */
  readonly letters?: number;
  /** How many of those may be from one account. */
  readonly lettersFromOne?: number;
  /** How many characters a subject may have. */
  readonly subjectLength?: number;
  /** How many characters the text of a letter or a note may have. */
  readonly textLength?: number;
  /** How many letters and notes an account may write in a minute. */
  readonly writingsPerMinute?: number;
  /** How many parcels a character may have in the post, counting those that have come back. */
  readonly parcels?: number;
  /** How many Things a parcel takes, counting all that is inside them. */
  readonly thingsInParcel?: number;
  /** For how many days of game time a parcel waits before it goes back. */
  readonly parcelDays?: number;
}

/** The service that changes the post's limits: `provide(PostLimits, { letters: 200 })`. */
export const PostLimits = defineService((): PostLimits => ({}));

const USUAL: Required<PostLimits> = {
  letters: 100,
  lettersFromOne: 20,
  subjectLength: 80,
  textLength: 2000,
  writingsPerMinute: 20,
  parcels: 10,
  thingsInParcel: 50,
  parcelDays: 14,
};

export function limitsOf(world: World): Required<PostLimits> {
  return { ...USUAL, ...world.use(PostLimits) };
}
