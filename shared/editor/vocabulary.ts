import type { Schema } from "./schema.ts";

export interface VocabularyCalls {
  attributes(ask: object): {
    /** By name, what each declared attribute may hold. */
    readonly attributes: Readonly<Record<string, Schema>>;
    /** Those that the game's own definitions use. Any key is a property, so there may be more. */
    readonly properties: readonly string[];
  };
}
