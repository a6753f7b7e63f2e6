import type { Circumstance } from "../chains/circumstances.ts";
import type { Handler } from "../chains/handler.ts";
import type { Trigger } from "../chains/trigger.ts";
import type { Command, HelpTopic, Wrapper } from "../commands/command.ts";
import type { BehaviorType } from "../core/behavior-type.ts";
import type { Listen } from "../core/events.ts";
import type { Job } from "../core/job.ts";
import type { Hook, Route } from "../core/outside.ts";
import type { Perception } from "../core/perception.ts";
import type { ProvidedService } from "../core/service.ts";
import type { Thing } from "../core/thing.ts";
import type { World } from "../core/world.ts";
import type { Harm } from "../kinds/harm.ts";
import type { AttributeSpec, KindSpec, MaterialSpec, TraitSpec } from "../kinds/specs.ts";
import type { AuthoredWorld } from "../schema/authored-world.ts";
import type { DefinitionType } from "../schema/definition-type.ts";
import type { Effect } from "../stats/effect.ts";
import type { Stat } from "../stats/stat.ts";
import type { Language } from "../words/language.ts";
import type { SentenceGroup } from "../words/sentences.ts";
import type { MapMark, VerbFit } from "./view-types.ts";

/** A bundle of rules. What a later module defines replaces what an earlier one defined under the same name. */
export interface Module {
  /** The modules that it builds on. */
  readonly uses?: readonly Module[];
  /** Any other module keeps a name that both define, wherever it stands in `uses`. Its commands give way too, as copies, but for those that a Thing offers. */
  readonly givesWay?: boolean;
  readonly behaviors?: readonly BehaviorType[];
  /** The behaviors, its own or any other module's, whose Things `thingsWith` can look up. */
  readonly findable?: readonly BehaviorType[];
  readonly commands?: readonly Command[];
  /** Makes commands from what `definitionsIn` gives, and runs again when that changes. They give way to all others. */
  readonly commandsFrom?: (world: World) => readonly Command[];
  /** Wraps commands, by name. A later module's wrapper runs first. */
  readonly around?: Readonly<Record<string, Wrapper>>;
  /** Says, by verb, which Things a client offers that verb for. */
  readonly fits?: Readonly<Record<string, VerbFit>>;
  /** Gives the rooms to mark on a player's map. Call `refreshMarks` when its answer changes. */
  readonly marks?: (player: Thing) => readonly MapMark[];
  /** Removes commands that earlier modules defined, by name. */
  readonly withoutCommands?: readonly string[];
  readonly helpTopics?: readonly HelpTopic[];
  readonly handlers?: readonly Handler[];
  readonly triggers?: readonly Trigger[];
  /** What world files may test by name, as in `if: { when: night }`. */
  readonly circumstances?: Readonly<Record<string, Circumstance>>;
  readonly stats?: readonly Stat[];
  readonly effects?: readonly Effect[];
  /** One that has an earlier kind's name and no `is` adds to that kind, and does not replace it. */
  readonly kinds?: Readonly<Record<string, KindSpec>>;
  readonly traits?: Readonly<Record<string, TraitSpec>>;
  readonly materials?: Readonly<Record<string, MaterialSpec>>;
  /** Ways in which materials suffer, as they burn and rust. */
  readonly harms?: readonly Harm[];
  readonly attributes?: Readonly<Record<string, AttributeSpec>>;
  /** Sections that world files may have. Read them with `entriesFor`. */
  readonly definitionTypes?: readonly DefinitionType[];
  /** Warns authors of what no schema can see, since it takes several definitions to tell. */
  readonly check?: (world: AuthoredWorld) => void;
  /** Decides what each viewer can see, and what they call it. */
  readonly perception?: Perception;
  /** The sentences that it declares with `defineSentences`. */
  readonly sentences?: readonly SentenceGroup[];
  /** @internal The keys that it gives to the words in the definitions of all modules, with those words. */
  readonly textsOf?: (
    modules: readonly Module[],
  ) => Iterable<readonly [key: string, plain: string]>;
  /** Rewords sentences, by key. `hearthwild messages` lists them all. */
  readonly messages?: Readonly<Record<string, string>>;
  /** The grammar and the small words of a language other than English. */
  readonly language?: Partial<Language>;
  /** A CSS file for the game's page: `new URL("style.css", import.meta.url)`. */
  readonly stylesheet?: URL | string;
  /** The services that it replaces, each made with `provide`. */
  readonly provides?: readonly ProvidedService[];
  /** Declares which events it handles, wherever in the world they happen. */
  readonly listen?: (on: Listen) => void;
  /** HTTP routes by method and path. `GET /who` is served at `/game/who`. */
  readonly routes?: Readonly<Record<string, Route>>;
  /** The jobs that `world.enqueue` may be given. */
  readonly jobs?: readonly Job[];
  /** Runs at each start of a server, before players, routes and jobs. If it fails, so does the start. */
  readonly onStart?: Hook;
  /** Runs when a server stops in good order, while turns can still run. */
  readonly onStop?: Hook;
}
