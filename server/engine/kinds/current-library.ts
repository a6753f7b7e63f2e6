import { defineService } from "../core/service.ts";
import { Wording } from "../core/template.ts";
import type { World } from "../core/world.ts";
import type { DefinitionType } from "../schema/definition-type.ts";
import type { Library } from "./library.ts";

/** Whoever compiles a world's definitions, and so has its one library. */
export const Librarian = defineService<{ readonly library: Library }>(() => {
  throw new Error("This world has no definitions to make a library from.");
});

/** The definition types whose name or section a later module has taken. */
export const ReplacedSections = defineService((): ReadonlySet<DefinitionType> => new Set());

export function libraryOf(world: World): Library {
  return world.use(Librarian).library;
}

/**
 * The name that a plain Thing of a kind would have, for telling of one that does not exist yet.
 *
 * @example
 * ```ts
 * actor.tell(`Bring me ${nameOfKind(world, "yard/ticket")}.`);
 * ```
 */
export function nameOfKind(world: World, kind: string): string {
  return String(libraryOf(world).resolve(kind).template.values[Wording.name]?.name);
}

/**
 * The entries of one of a game's own world-file sections, by `area/key`. They change with the
 * files, so keep no copy. There are none if a later module has taken over the section.
 * Those of drafts are among them, so to learn what applies in play, use `entriesFor`.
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
  return world.use(ReplacedSections).has(type) ? new Map() : libraryOf(world).all(type);
}
