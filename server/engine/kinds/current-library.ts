import { Cell } from "../core/cell.ts";
import { defineService } from "../core/service.ts";
import type { World } from "../core/world.ts";
import type { DefinitionType } from "../schema/definition-type.ts";
import type { Library } from "./library.ts";

/** Where a world's one library is kept. Whoever compiles its definitions replaces it. */
export const CurrentLibrary = defineService(
  ({ journal }) => new Cell<Library | undefined>(journal, undefined),
);

export function libraryOf(world: World): Library {
  return libraryIn(world.use(CurrentLibrary));
}

export function libraryIn({ value }: Cell<Library | undefined>): Library {
  if (!value) throw new Error("The world's definitions are not loaded yet.");
  return value;
}

/**
 * The entries of one of a game's own world-file sections, by `area/key`. They change with the
 * files, so keep no copy.
 *
 * @example
 * ```ts
 * const Tunes = { name: "tune", section: "tunes", schema: z.strictObject({ title: z.string() }) };
 * for (const { title } of definitionsIn(world, Tunes).values()) actor.tell(title);
 * ```
 */
export function definitionsIn<Value>(
  world: World,
  type: DefinitionType<Value>,
): ReadonlyMap<string, Value> {
  return libraryOf(world).all(type);
}
