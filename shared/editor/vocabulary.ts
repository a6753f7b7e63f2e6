import type { Schema } from "./schema.ts";

/** The most kinds that one call may ask about. */
export const MOST_KINDS_NAMED = 200;

export interface VocabularyCalls {
  attributes(ask: object): {
    /** By name, what each declared attribute may hold. */
    readonly attributes: Readonly<Record<string, Schema>>;
    /** Those that the game's own definitions use. Any key is a property, so there may be more. */
    readonly properties: readonly string[];
  };
  /** What a plain Thing of each kind is called, by the reference as it is written in `area`. */
  kindNames(ask: { readonly area: string; readonly kinds: readonly string[] }): {
    readonly names: Readonly<Record<string, string | undefined>>;
  };
}
