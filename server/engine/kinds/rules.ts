import type { TriggerRules } from "../chains/binding.ts";
import type { CoreRules } from "../core/rules.ts";
import type { DefinitionType } from "../schema/definition-type.ts";
/** The part of a game's rules that kinds are written in. */
export interface KindRules extends Pick<CoreRules, "behaviors">, TriggerRules {
  readonly definitionTypes: ReadonlyMap<string, DefinitionType>;
}
