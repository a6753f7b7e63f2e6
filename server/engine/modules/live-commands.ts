import type { CommandRegistry } from "../commands/registry.ts";
import type { World } from "../core/world.ts";
import { libraryOf } from "../kinds/current-library.ts";
import type { Library } from "../kinds/library.ts";
import type { Module } from "./module.ts";

/** Adds to a game's commands those that its modules make from definitions, anew whenever these change. */
export function liveCommands(
  world: World,
  modules: readonly Module[],
  inCode: CommandRegistry,
): () => CommandRegistry {
  const makers = modules.flatMap(({ commandsFrom }) => commandsFrom ?? []);
  if (makers.length === 0) return () => inCode;
  const known = new WeakMap<Library, CommandRegistry>();
  return () => {
    const library = libraryOf(world);
    const registry = known.get(library) ?? inCode.with(makers.flatMap((make) => make(world)));
    known.set(library, registry);
    return registry;
  };
}
