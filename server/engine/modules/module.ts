import type { Handler } from "../chains/handler.ts";
import type { Trigger } from "../chains/trigger.ts";
import type { Command, HelpTopic } from "../commands/command.ts";
import type { BehaviorType } from "../core/behavior-type.ts";
import type { Listen } from "../core/events.ts";
import type { ProvidedService } from "../core/service.ts";
import type { AttributeSpec, KindSpec, MaterialSpec, TraitSpec } from "../kinds/specs.ts";
import type { DefinitionType } from "../schema/definition-type.ts";
import type { Effect } from "../stats/effect.ts";
import type { Stat } from "../stats/stat.ts";

/** A bundle of rules. What a later module defines replaces what an earlier one defined under the same name. */
export interface Module {
  /** The modules that it builds on. */
  readonly uses?: readonly Module[];
  readonly behaviors?: readonly BehaviorType[];
  readonly commands?: readonly Command[];
  readonly helpTopics?: readonly HelpTopic[];
  readonly handlers?: readonly Handler[];
  readonly triggers?: readonly Trigger[];
  readonly stats?: readonly Stat[];
  readonly effects?: readonly Effect[];
  /** One that has an earlier kind's name and no `is` adds to that kind, and does not replace it. */
  readonly kinds?: Readonly<Record<string, KindSpec>>;
  readonly traits?: Readonly<Record<string, TraitSpec>>;
  readonly materials?: Readonly<Record<string, MaterialSpec>>;
  readonly attributes?: Readonly<Record<string, AttributeSpec>>;
  /** Sections that world files may have. Read them with `definitionsIn`. */
  readonly definitionTypes?: readonly DefinitionType[];
  /** The services that it replaces, each made with `provide`. */
  readonly provides?: readonly ProvidedService[];
  /** Declares which events it handles, wherever in the world they happen. */
  readonly listen?: (on: Listen) => void;
}
