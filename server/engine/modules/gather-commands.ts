import type { Command, Wrapper } from "../commands/command.ts";
import { CommandRegistry } from "../commands/registry.ts";
import { SetupError } from "../core/setup-error.ts";
import { didYouMean } from "../text/suggest.ts";
import type { Language } from "../words/language.ts";
import type { Module } from "./module.ts";

/** A game's commands, once its modules have replaced, removed, wrapped and translated them. */
export function commandsIn(modules: readonly Module[], { verbs }: Language): CommandRegistry {
  const defined = modules.flatMap(commandsGivenBy);
  let commands: Command[] = [];
  for (const module of modules) {
    const { withoutCommands = [] } = module;
    if (!Array.isArray(withoutCommands))
      throw new SetupError("COMMAND", "`withoutCommands` is no list.", 'Write it as `["burn"]`.');
    const removed = withoutCommands.map((verb) => nameToRemove(verb, defined));
    commands = commands.filter(({ name }) => !removed.includes(name));
    for (const command of commandsGivenBy(module)) {
      if (command.givesWay && defined.some((other) => hasVerbOf(other, command))) continue;
      const place = commands.findIndex((earlier) => isReplacedBy(earlier, command));
      commands[place < 0 ? commands.length : place] = command;
    }
  }
  checkOffers(commands, modules);
  for (const verb of modules.flatMap(({ fits = {} }) => Object.keys(fits)))
    nameFor(verb, "fits", defined);
  const moreVerbs = new Map(
    Object.entries(verbs).map(([verb, more]) => [nameFor(verb, "language.verbs", defined), more]),
  );
  return new CommandRegistry(commands, wrappersIn(modules, defined), moreVerbs);
}

/** The verbs of the commands that exist everywhere and do not give way. This checks nothing. */
export function verbsHeldIn(modules: readonly Module[]): Set<string> {
  const removed = modules.flatMap(({ withoutCommands = [] }) => withoutCommands);
  const translated = (name: string): string[] =>
    modules.flatMap(({ language }) => language?.verbs?.[name] ?? []);
  return new Set(
    modules
      .flatMap(commandsGivenBy)
      .filter(({ name, givesWay, offeredBy }) => !givesWay && !offeredBy && !removed.includes(name))
      .flatMap(({ name, aliases = [] }) => [name, ...aliases, ...translated(name)]),
  );
}

/** One that a Thing offers is meant to hide others where it is, so it does not give way with its module. */
function commandsGivenBy({ commands = [], givesWay }: Module): readonly Command[] {
  if (!givesWay) return commands;
  return commands.map((command) => (command.offeredBy ? command : { ...command, givesWay }));
}

function checkOffers(commands: readonly Command[], modules: readonly Module[]): void {
  const behaviors = modules.flatMap((module) => module.behaviors ?? []);
  const kinds = modules.flatMap(({ kinds, traits }) => Object.keys({ ...kinds, ...traits }));
  for (const { name, offeredBy } of commands.filter((command) => "offeredBy" in command)) {
    const isKind = typeof offeredBy === "string";
    if (
      isKind
        ? offeredBy.includes("/") || kinds.includes(offeredBy)
        : behaviors.some((each) => each === offeredBy)
    )
      continue;
    throw new SetupError(
      "COMMAND",
      `The command "${name}" is offered by "${isKind ? offeredBy : offeredBy?.name}", which this game lacks.`,
      isKind
        ? "Name a kind or a trait of a module, or one of a world file as area/key."
        : "Add it to the game's `behaviors`.",
    );
  }
}

function isReplacedBy(earlier: Command, later: Command): boolean {
  return earlier.name === later.name && earlier.offeredBy === later.offeredBy;
}

function hasVerbOf(other: Command, { name, offeredBy }: Command): boolean {
  const verbs = [other.name, ...(other.aliases ?? [])];
  return !other.givesWay && other.offeredBy === offeredBy && verbs.includes(name);
}

function wrappersIn(
  modules: readonly Module[],
  defined: readonly Command[],
): Map<string, Wrapper[]> {
  const wrappers = new Map<string, Wrapper[]>();
  for (const [verb, wrapper] of modules.flatMap(({ around = {} }) => Object.entries(around))) {
    const name = nameFor(verb, "around", defined);
    if (typeof wrapper !== "function")
      throw new SetupError(
        "COMMAND",
        `\`around.${verb}\` is no function.`,
        `Write it as \`around: { ${verb}(context, next) { next(); } }\`.`,
      );
    wrappers.set(name, [wrapper, ...(wrappers.get(name) ?? [])]);
  }
  return wrappers;
}

function nameToRemove(verb: string, defined: readonly Command[]): string {
  const name = nameFor(verb, "withoutCommands", defined);
  if (name === verb) return name;
  throw new SetupError(
    "COMMAND",
    `\`withoutCommands\` names "${verb}", which is only another verb for "${name}".`,
    `To remove that whole command, write "${name}".`,
  );
}

function nameFor(verb: string, field: string, defined: readonly Command[]): string {
  const command =
    defined.find(({ name }) => name === verb) ??
    defined.findLast(({ aliases }) => aliases?.includes(verb));
  if (command) return command.name;
  const names = [...new Set(defined.map(({ name }) => name))];
  throw new SetupError(
    "COMMAND",
    `\`${field}\` names "${verb}", which is no command of this game.`,
    didYouMean(String(verb), names),
  );
}
