import { Commands } from "../commands/registry.ts";
import { CommonReader } from "../core/readers.ts";
import { provide } from "../core/service.ts";
import { Rewordings } from "../text/own-texts.ts";
import { catalogueOf } from "./catalogue.ts";
import { commandsIn } from "./gather-commands.ts";
import { languageIn } from "./gather-language.ts";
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
  const provides = [
    provide(Commands, commandsIn(modules, language)),
    provide(CommonReader, reader),
    provide(Rewordings, rewordings),
  ];
  return { ...gatherRules([...roots, { provides }]), texts };
}
