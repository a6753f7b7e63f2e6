import { Circumstances } from "../chains/circumstances.ts";
import { Handlers } from "../chains/handler.ts";
import { runChain } from "../chains/run-chain.ts";
import { Triggers } from "../chains/trigger.ts";
import type { HelpTopic } from "../commands/command.ts";
import { HelpTopics } from "../commands/command.ts";
import { Vocabulary } from "../compiler/compiler.ts";
import type { BehaviorType } from "../core/behavior-type.ts";
import type { AnyEventType, Listener } from "../core/event-bus.ts";
import type { Listen } from "../core/events.ts";
import { Perceptions } from "../core/perception.ts";
import type { CoreRules } from "../core/rules.ts";
import { defineService, provide } from "../core/service.ts";
import { SetupError } from "../core/setup-error.ts";
import { ReplacedSections } from "../kinds/current-library.ts";
import { extendKind } from "../kinds/extend-kind.ts";
import type { KindSpec } from "../kinds/specs.ts";
import type { DefinitionType } from "../schema/definition-type.ts";
import { asList } from "../schema/marks.ts";
import { Effects } from "../stats/effect.ts";
import { Stats } from "../stats/stat.ts";
import { verbsHeldIn } from "./gather-commands.ts";
import type { Module } from "./module.ts";

/** Everything that a game's modules define, gathered once at start. */
export interface Rules extends CoreRules, Vocabulary {}

/** A game's modules in order, so that a higher floor can gather the fields that only it reads. */
export const Modules = defineService((): readonly Module[] => []);

export function gatherRules(roots: readonly Module[]): Rules {
  const modules = inOrderOfUse(roots);
  const ranked = byRank(modules);
  const types = [...new Set(ranked.flatMap((module) => module.definitionTypes ?? []))];
  const replaced = replacedAmong(types);
  const verbs = verbsHeldIn(modules);
  const vocabulary: Vocabulary = {
    behaviors: behaviorsOf(modules),
    handlers: byName(ranked.flatMap((module) => module.handlers ?? [])),
    triggers: byName(ranked.flatMap((module) => module.triggers ?? [])),
    definitionTypes: byName(types.filter((type) => !replaced.has(type))),
    definitions: new Map([...kindsOf(ranked), ...ranked.flatMap(definitionsOf)]),
    holdsVerb: (verb) => verbs.has(verb),
    checks: modules.flatMap((module) => module.check ?? []),
  };
  const provisions = [
    provide(Modules, modules),
    provide(Vocabulary, vocabulary),
    provide(ReplacedSections, replaced),
    provide(Handlers, vocabulary.handlers),
    provide(Triggers, vocabulary.triggers),
    provide(
      Circumstances,
      new Map(ranked.flatMap(({ circumstances = {} }) => Object.entries(circumstances))),
    ),
    provide(HelpTopics, helpTopicsOf(modules)),
    provide(
      Perceptions,
      modules.flatMap((module) => module.perception ?? []),
    ),
    provide(Stats, byName(ranked.flatMap((module) => module.stats ?? []))),
    provide(Effects, byName(ranked.flatMap((module) => module.effects ?? []))),
    ...ranked.flatMap((module) => module.provides ?? []),
  ];
  return {
    ...vocabulary,
    provisions: new Map(provisions.map((provision) => [provision.service, provision])),
    listeners: listenersOf(modules, vocabulary.triggers),
  };
}

export function inOrderOfUse(roots: readonly Module[]): Module[] {
  return [...new Set(roots.flatMap((module) => [...inOrderOfUse(module.uses ?? []), module]))];
}

/** Of two modules that define one name, the later wins, so those that give way come first. */
function byRank(modules: readonly Module[]): Module[] {
  return [
    ...modules.filter(({ givesWay }) => givesWay),
    ...modules.filter(({ givesWay }) => !givesWay),
  ];
}

function byName<T extends { readonly name: string }>(items: readonly T[]): Map<string, T> {
  return new Map(items.map((item) => [item.name, item]));
}

function replacedAmong(types: readonly DefinitionType[]): Set<DefinitionType> {
  const isReplaced = ({ name, section }: DefinitionType, place: number): boolean =>
    types.slice(place + 1).some((later) => later.name === name || later.section === section);
  return new Set(types.filter(isReplaced));
}

export function helpTopicsOf(modules: readonly Module[]): Map<string, HelpTopic> {
  const topics = new Map<string, HelpTopic>();
  for (const topic of byRank(modules).flatMap((module) => module.helpTopics ?? [])) {
    const begun = topic.continues ? topics.get(topic.name) : undefined;
    topics.set(topic.name, begun ? { ...begun, text: `${begun.text}\n\n${topic.text}` } : topic);
  }
  return topics;
}

/** Unlike the rest, a behavior cannot be replaced: its name is the key to saved state. */
function behaviorsOf(modules: readonly Module[]): Map<string, BehaviorType> {
  const all = modules.flatMap((module) => module.behaviors ?? []);
  const behaviors = byName(all);
  const shadowed = all.find((type) => behaviors.get(type.name) !== type);
  if (shadowed) {
    throw new SetupError(
      "DUPLICATE_BEHAVIOR",
      `Two behaviors are named "${shadowed.name}".`,
      "Rename yours.",
    );
  }
  const formerNames = [...behaviors.values()].flatMap((type) => formerNamesOf(type, behaviors));
  const taken = formerNames.find(
    (name, index) => behaviors.has(name) || formerNames.indexOf(name) < index,
  );
  if (taken !== undefined) {
    throw new SetupError(
      "DUPLICATE_BEHAVIOR",
      `A behavior says that it was "${taken}", which another is, or also says.`,
      "Remove one `was`, or the old behavior.",
    );
  }
  return behaviors;
}

/** What a behavior's `was` takes over. One of our own leaves a name to a game that uses or claims it. */
export function formerNamesOf(
  type: BehaviorType,
  behaviors: ReadonlyMap<string, BehaviorType>,
): readonly string[] {
  const isTaken = (name: string): boolean =>
    behaviors.has(name) ||
    [...behaviors.values()].some(
      (other) => other !== type && asList(other.options.was).includes(name),
    );
  const names = asList(type.options.was);
  return type.name.startsWith("hearthwild.") ? names.filter((name) => !isTaken(name)) : names;
}

function kindsOf(modules: readonly Module[]): Map<string, KindSpec> {
  const kinds = new Map<string, KindSpec>();
  for (const [name, spec] of modules.flatMap((module) => Object.entries(module.kinds ?? {}))) {
    const earlier = spec.is === undefined ? kinds.get(`kind:${name}`) : undefined;
    kinds.set(`kind:${name}`, earlier ? extendKind(earlier, spec) : spec);
  }
  return kinds;
}

function definitionsOf(module: Module): [string, unknown][] {
  const { stats = [], effects = [] } = module;
  const bases = stats.flatMap(({ name, derive }) => (derive ? [] : [[name, { type: "number" }]]));
  const sections = {
    trait: module.traits,
    material: module.materials,
    attribute: { ...Object.fromEntries(bases), ...module.attributes },
    circumstance: module.circumstances,
    stat: Object.fromEntries(byName(stats)),
    effect: Object.fromEntries(byName(effects)),
  };
  return Object.entries(sections).flatMap(([type, specs]) =>
    Object.entries(specs ?? {}).map(([name, spec]): [string, unknown] => [`${type}:${name}`, spec]),
  );
}

function listenersOf(modules: readonly Module[], triggers: Rules["triggers"]): Rules["listeners"] {
  const listeners = new Map<AnyEventType, Listener[]>();
  const on: Listen = (type, listener) => {
    listeners.set(type, [...(listeners.get(type) ?? []), listener]);
  };
  for (const module of modules) module.listen?.(on);
  for (const trigger of triggers.values())
    trigger.listen?.(on, (self, occasion) => runChain(self, trigger.name, occasion));
  return listeners;
}
