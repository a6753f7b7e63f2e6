/** The most Things that one room, or one Thing, may be made with. */
export const MAX_THINGS = 100_000;
export const MAX_CONTENT_DEPTH = 100;
/** The most kinds and traits that one Thing may be built from. */
export const MAX_ANCESTRY = 250;

/** How much one Thing comes to. It is worked out by arithmetic, so that nothing has to be made to learn it. */
export interface Bulk {
  /** Itself, and all that it is made holding. */
  readonly things: number;
  readonly contentDepth: number;
  readonly parts: number;
  readonly partDepth: number;
}

export const SINGLE: Bulk = { things: 1, contentDepth: 0, parts: 0, partDepth: 0 };

export const ANCESTRY_TOO_LONG = `This is built from more than ${MAX_ANCESTRY} kinds and traits, which is the limit. Shorten the chain of \`is\` or \`traits\` behind it.`;
