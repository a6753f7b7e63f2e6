export type Json = null | boolean | number | string | readonly Json[] | Value;

/** A definition as a world file has it, or any map inside one. */
export interface Value {
  readonly [field: string]: Json | undefined;
}

/** Leads into a value. In a room's `contents`, a step may be `#SERIAL` in place of an index. */
export type Path = readonly (string | number)[];

/** The key of an area, or of a definition in one. */
export const KEY_PATTERN = /^(area:|(?!area:)[^/:]+:[^\s/:]+\/)[^\s/:]+$/;

/** A definition, or a place inside it. A key is such as `area:mill`, `room:mill/yard` or `kind:mill/coin`. */
export interface Spot {
  readonly key: string;
  readonly path: Path;
}

export interface Problem extends Spot {
  readonly message: string;
  readonly isWarning?: boolean;
}

/** Starts the serial that the page gives a new placement. A save that is sent twice thus places it once. */
export const NEW_SERIAL = "new-";

/** The most placements that one save may add. */
export const MOST_NEW_PLACEMENTS = 1000;
