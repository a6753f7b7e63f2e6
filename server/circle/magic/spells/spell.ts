import type { Thing } from "hearthwild";

/** One working of a spell. */
export interface Cast {
  readonly spell: Spell;
  /** A character, or the object or room whose script casts it. */
  readonly caster: Thing;
  readonly room: Thing;
  readonly level: number;
}

/** It returns false if it came to nothing. */
type Working<Aim extends unknown[]> = (cast: Cast, ...aim: Aim) => boolean;

export type OnThing = Working<[target: Thing]>;

/** What a spell does to each sort of target that it takes. */
export interface Workings {
  /** It fails in a peaceful room, and on whoever may not be attacked. */
  readonly isHostile?: boolean;
  readonly onCharacter?: OnThing;
  readonly onObject?: OnThing;
  /** For a spell that takes no target, and ignores any. */
  readonly onRoom?: Working<[]>;
  /** For a spell whose target is far away, and so can only be named. */
  readonly onName?: Working<[name: string]>;
}

export interface Spell extends Workings {
  readonly number: number;
  readonly name: string;
}
