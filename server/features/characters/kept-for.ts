import { Custody } from "../../engine/core/template.ts";
import type { Thing } from "../../engine/core/thing.ts";

/**
 * Says that what a Thing from `createApart` holds is waiting for a character, given by id. The trail
 * then names them, and no giver fetches a gift out of it for anyone else.
 *
 * @example
 * ```ts
 * keepFor(createApart(world, "item", { name: "a prize box" }), actor.id);
 * ```
 */
export function keepFor(holder: Thing, characterId: string): void {
  holder.write(Custody, "keptFor", characterId);
}

/** The id of the character for whom a Thing waits, by `keepFor` on itself or on its outermost holder. */
export function keptFor(thing: Thing): string | undefined {
  return (thing.ancestors.at(-1) ?? thing).read(Custody, "keptFor")?.toString();
}
