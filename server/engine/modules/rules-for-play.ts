import { Commands } from "../commands/registry.ts";
import { CommonReader } from "../core/readers.ts";
import { provide } from "../core/service.ts";
import type { World } from "../core/world.ts";
import { Rewordings } from "../text/own-texts.ts";
import { catalogueOf } from "./catalogue.ts";
import { commandsIn } from "./gather-commands.ts";
import { languageIn } from "./gather-language.ts";
import { liveCommands } from "./live-commands.ts";
import type { Module } from "./module.ts";
import { gatherRules, inOrderOfUse, type Rules } from "./rules.ts";

export interface RulesForPlay extends Rules {
  /** The text of every key, as the game has it. */
  readonly texts: ReadonlyMap<string, string>;
}

/**
 * Adds what players type and read, which a world's files have no need of. `roots` must be all that
 * a running game has, since any module may reword or wrap what any other defines.
 */
export function gatherRulesForPlay(roots: readonly Module[]): RulesForPlay {
  const modules = inOrderOfUse(roots);
  const language = languageIn(modules);
  const { texts, reader, rewordings } = catalogueOf(modules, language);
  const commands = commandsIn(modules, language);
  const provides = [
    { service: Commands, create: (world: World) => liveCommands(world, modules, commands) },
    provide(CommonReader, reader),
    provide(Rewordings, rewordings),
  ];
  return { ...gatherRules([...roots, { provides }]), texts };
}
