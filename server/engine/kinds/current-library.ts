import { defineService } from "../core/service.ts";
import type { World } from "../core/world.ts";
import type { DefinitionType } from "../module.ts";
import type { Library } from "./library.ts";

const Shelf = defineService(() => new Map<"current", Library>());

export function libraryOf(world: World): Library {
  const library = world.use(Shelf).get("current");
  if (!library) throw new Error("The world's definitions are not loaded yet.");
  return library;
}

export function replaceLibrary(world: World, library: Library): void {
  world.journal.put(world.use(Shelf), "current", library);
}

/** The entries of one of a game's own world-file sections, by `area/key`. They change with the files, so keep no copy. */
export function definitionsIn<Value>(
  world: World,
  type: DefinitionType<Value>,
): ReadonlyMap<string, Value> {
  if (!world.rules.definitionTypes.has(type.name)) {
    throw new Error(
      `The section "${type.section}" is not part of this game. Add it to the game's \`definitionTypes\`.`,
    );
  }
  return libraryOf(world).all(type);
}
