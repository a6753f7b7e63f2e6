import type { Command, Wrapper } from "../commands/command.ts";
import { CommandRegistry } from "../commands/registry.ts";
import { SetupError } from "../core/setup-error.ts";
import { didYouMean } from "../text/suggest.ts";
import type { Language } from "../words/language.ts";
import type { Module } from "./module.ts";

/** A game's commands, once its modules have replaced, removed, wrapped and translated them. */
export function commandsIn(modules: readonly Module[], { verbs }: Language): CommandRegistry {
  const defined = modules.flatMap((module) => module.commands ?? []);
  let commands: Command[] = [];
  for (const { commands: own = [], withoutCommands = [] } of modules) {
    if (!Array.isArray(withoutCommands))
      throw new SetupError("COMMAND", "`withoutCommands` is no list.", 'Write it as `["burn"]`.');
    const removed = withoutCommands.map((verb) => nameFor(verb, "withoutCommands", defined));
    commands = commands.filter(({ name }) => !removed.includes(name));
    for (const command of own) {
      const place = commands.findIndex((earlier) => isReplacedBy(earlier, command));
      commands[place < 0 ? commands.length : place] = command;
    }
  }
  checkOffers(commands, modules);
  const moreVerbs = new Map(
    Object.entries(verbs).map(([verb, more]) => [nameFor(verb, "language.verbs", defined), more]),
  );
  return new CommandRegistry(commands, wrappersIn(modules, defined), moreVerbs);
}

function checkOffers(commands: readonly Command[], modules: readonly Module[]): void {
  const behaviors = modules.flatMap((module) => module.behaviors ?? []);
  for (const command of commands) {
    const { name, offeredBy } = command;
    if (!("offeredBy" in command) || typeof offeredBy === "string") continue;
    if (offeredBy && behaviors.includes(offeredBy)) continue;
    throw new SetupError(
      "COMMAND",
      `The command "${name}" is offered by "${offeredBy?.name}", which is no behavior of this game.`,
      "Add that to the game's `behaviors`, or name a kind or trait with a string.",
    );
  }
}

function isReplacedBy(earlier: Command, later: Command): boolean {
  return earlier.name === later.name && earlier.offeredBy === later.offeredBy;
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
