import { inFigures } from "../text/english.ts";
import type { ThingOptions } from "./specs.ts";

/** The most Things that one room, or one Thing, may be made with. */
export const MAX_THINGS = 100_000;
export const MAX_CONTENT_DEPTH = 100;
export const MAX_PARTS = 10_000;
export const MAX_PART_DEPTH = 16;
/** The most kinds and traits that one Thing may be built from. */
export const MAX_ANCESTRY = 250;

const CHARACTERS_PER_THING = 500;

/** How much one Thing comes to. It is worked out by arithmetic, so that nothing has to be made to learn it. */
export interface Bulk {
  /** Itself, and all that it is made holding. */
  readonly things: number;
  readonly contentDepth: number;
  readonly parts: number;
  readonly partDepth: number;
}

export const SINGLE: Bulk = { things: 1, contentDepth: 0, parts: 0, partDepth: 0 };

/** Each Thing stores its own copy of its options, so long ones count as further Things. */
export function surchargeFor(options: ThingOptions): number {
  return Math.floor(JSON.stringify(options).length / CHARACTERS_PER_THING);
}

export const ANCESTRY_TOO_LONG = `This is built from more than ${MAX_ANCESTRY} kinds and traits, which is the limit. Shorten the chain of \`is\` or \`traits\` behind it.`;
export const HELD_TOO_DEEP = `Its contents lie more than ${MAX_CONTENT_DEPTH} deep, which is the limit. Take the innermost out of their kinds.`;

export function tooManyThings(kind: string, things: number): string {
  return `One "${kind}" would be made with ${inFigures(things - 1)} Things inside, and the limit is ${MAX_THINGS}. Lower a count in its \`contents\`, or in theirs.`;
}

export function tooManyParts(kind: string): string {
  return `One "${kind}" would have more than ${MAX_PARTS} parts, counting the parts of its parts, which is the limit. Remove some.`;
}

export function partTooDeep(key: string): string {
  return `The part "${key}" contains itself, or lies more than ${MAX_PART_DEPTH} parts deep. Remove it from one of the kinds.`;
}

export function holdsItself(kind: string): string {
  return `One "${kind}" would be made holding another, without end. Remove it from the \`contents\` that lead back to it.`;
}
