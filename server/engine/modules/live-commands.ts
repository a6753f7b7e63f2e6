import type { Command } from "../commands/command.ts";
import type { CommandRegistry } from "../commands/registry.ts";
import { NotLoaded } from "../core/not-loaded.ts";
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
  const known = new WeakMap<Library["sections"], CommandRegistry>();
  return () => {
    const { sections } = libraryOf(world);
    const made = known.get(sections);
    if (made) return made;
    // A maker may itself ask what commands there are.
    known.set(sections, inCode);
    try {
      const registry = inCode.with(makers.flatMap((make) => madeBy(make, world)));
      known.set(sections, registry);
      return registry;
    } catch (error) {
      known.delete(sections);
      throw error;
    }
  };
}

/** A fault would otherwise stop every login and command, even the one that would mend the files. */
function madeBy(make: NonNullable<Module["commandsFrom"]>, world: World): readonly Command[] {
  try {
    return [...make(world)];
  } catch (error) {
    if (error instanceof NotLoaded) throw error;
    world.log.error({ err: error }, "A module's `commandsFrom` failed, so it adds no commands");
    return [];
  }
}
