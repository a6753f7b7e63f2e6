import { DIRECTIONS } from "hearthwild/protocol";
import { refuse } from "../core/refusal.ts";
import { defineService } from "../core/service.ts";
import type { World } from "../core/world.ts";
import { nearest } from "../text/suggest.ts";
import { defineSentences } from "../words/sentences.ts";
import { series } from "../words/spans.ts";
import type { Command, Wrapper } from "./command.ts";
import { isAtLeast, type Role } from "./roles.ts";

export const verbSays = defineSentences("verb", {
  needsRole: "You need the {role} role to use {command}.",
  ambiguous: '"{typed}" could mean {commands}. Type a little more.',
  misspelt: 'There is no command "{typed}". Did you mean "{meant}"?',
  unknown: 'There is no command "{typed}". Type "help" for a list.',
});

export interface FoundCommand {
  readonly command: Command;
  readonly verb: string;
}

/** Picks among the commands that Things offer under one verb. It gives none if no such Thing is at hand. */
export type PickOffered = (offered: readonly Command[]) => Command | undefined;

/** A word is a command's verb, or the verb of one that gives way, or the start of a verb that does not. */
export type Claim = "verb" | "givesWay" | "start";

const MAX_ECHOED = 40;
const NONE: readonly never[] = [];

export class CommandRegistry {
  /** The commands that exist only where a Thing offers them. */
  readonly offered: readonly Command[];
  /** The names of those that come from the world's definitions. */
  readonly authored: readonly string[];
  readonly #commands: readonly Command[];
  readonly #everywhere = new Map<string, FoundCommand>();
  readonly #offered = new Map<string, Command[]>();
  readonly #words: ReadonlySet<string>;
  readonly #wrappers: ReadonlyMap<string, readonly Wrapper[]>;
  readonly #moreVerbs: ReadonlyMap<string, readonly string[]>;

  /** A later command wins any verb that it shares with an earlier one, unless it gives way. The game's language wins over both. */
  constructor(
    commands: readonly Command[],
    wrappers: ReadonlyMap<string, readonly Wrapper[]> = new Map(),
    moreVerbs: ReadonlyMap<string, readonly string[]> = new Map(),
    authored: readonly string[] = [],
  ) {
    this.authored = authored;
    this.#commands = commands;
    this.offered = commands.filter(({ offeredBy }) => offeredBy !== undefined);
    this.#wrappers = wrappers;
    this.#moreVerbs = moreVerbs;
    const held = new Set(commands.filter(holdsItsVerbs).flatMap(verbsOf));
    for (const command of commands)
      for (const verb of verbsOf(command))
        if (!yields(command, verb, held)) this.#add(verb, { command, verb });
    for (const command of commands)
      for (const verb of moreVerbs.get(command.name) ?? NONE)
        this.#add(verb, { command, verb: command.name });
    this.#words = new Set([...this.#everywhere.keys(), ...this.#offered.keys()]);
  }

  /**
   * These commands, and those of `more` whose names are free. One whose name is taken by a command of
   * the same topic is left out, but that command can then be shortened as it could. One that a Thing
   * offers may share its name with a command that gives way.
   */
  with(more: readonly Command[]): CommandRegistry {
    const isFree = (verb: string): boolean => !this.#everywhere.has(verb.toLowerCase());
    const free = more
      .filter(({ name, offeredBy }) => isFree(name) || (offeredBy && !this.holds(name)))
      .map((command) => ({ ...command, aliases: command.aliases?.filter(isFree), givesWay: true }));
    const byName = new Map(more.map((command) => [command.name, command]));
    const own = this.#commands.map((command) => {
      const { topic, shortest } = byName.get(command.name) ?? {};
      return shortest && topic === command.topic ? { ...command, shortest } : command;
    });
    return new CommandRegistry(
      [...own, ...free],
      this.#wrappers,
      this.#moreVerbs,
      free.map(({ name }) => name),
    );
  }

  has(verb: string): boolean {
    return this.#words.has(verb);
  }

  /** Is it the verb of a command that does not give way? */
  holds(verb: string): boolean {
    return (
      this.#offered.has(verb) || (this.has(verb) && !this.#everywhere.get(verb)?.command.givesWay)
    );
  }

  /** Those that exist everywhere. */
  all(): Command[] {
    return [...new Set([...this.#everywhere.values()].map(({ command }) => command))];
  }

  availableTo(role: Role): Command[] {
    return this.all().filter((command) => isAtLeast(role, command.role));
  }

  /** Outermost first. */
  wrappersOf(name: string): readonly Wrapper[] {
    return this.#wrappers.get(name) ?? NONE;
  }

  /** The verbs that the game's language has for a command. */
  moreVerbsOf({ name }: Command): readonly string[] {
    return this.#moreVerbs.get(name) ?? NONE;
  }

  /** What hold the commands at hand have on a word. */
  claimOn(typed: string, role: Role, pick: PickOffered): Claim | undefined {
    const exact = this.#meaningOf(typed, role, pick);
    if (exact) return exact.command.givesWay ? "givesWay" : "verb";
    const begun = this.#usable(role, pick, (word) => word.startsWith(typed));
    return begun.some(({ command }) => !command.givesWay && !command.exact) ? "start" : undefined;
  }

  /** Finds a verb or a unique prefix of one, or refuses with the likeliest meaning, which may be one of `exits`. */
  find(
    typed: string,
    role: Role,
    pick: PickOffered = () => undefined,
    exits: () => readonly string[] = () => NONE,
  ): FoundCommand {
    const exact = this.#meaningOf(typed, role, pick);
    if (exact) {
      const { name, role: needed = "player" } = exact.command;
      return isAtLeast(role, needed)
        ? exact
        : refuse(verbSays.needsRole({ role: needed, command: name }));
    }

    const begun = this.#usable(role, pick, (word) => word.startsWith(typed));
    const direction = DIRECTIONS.find((name) => begun.some(({ verb }) => verb === name));
    const possible = begun.filter(({ verb, command }) =>
      direction ? verb === direction : !command.exact,
    );
    const firm = possible.filter(({ command }) => !command.givesWay);
    const candidates = firm.length > 0 ? firm : possible;
    const names = [
      ...new Set(candidates.map(({ command }) => this.moreVerbsOf(command)[0] ?? command.name)),
    ];
    if (candidates[0] && names.length === 1) return candidates[0];
    if (names.length > 1)
      refuse(verbSays.ambiguous({ typed, commands: series(names.sort(), "or") }));
    const shortened = begun.find(
      ({ command }) => command.shortest && typed.startsWith(command.shortest),
    );
    if (shortened) return shortened;

    const longer = this.#usable(role, pick, ({ length }) => length > 2).map(({ word }) => word);
    const meant = begun[0]?.word ?? nearest(typed, [...exits(), ...longer]);
    const echo = [...typed].slice(0, MAX_ECHOED).join("");
    return refuse(
      meant ? verbSays.misspelt({ typed: echo, meant }) : verbSays.unknown({ typed: echo }),
    );
  }

  #usable(
    role: Role,
    pick: PickOffered,
    fits: (word: string) => boolean,
  ): (FoundCommand & { readonly word: string })[] {
    return [...this.#words].filter(fits).flatMap((word) => {
      const found = this.#meaningOf(word, role, pick);
      return found && isAtLeast(role, found.command.role) ? { word, ...found } : [];
    });
  }

  #add(word: string, found: FoundCommand): void {
    if (found.command.offeredBy === undefined) this.#everywhere.set(word, found);
    else this.#offered.set(word, [found.command, ...(this.#offered.get(word) ?? [])]);
  }

  #meaningOf(word: string, role: Role, pick: PickOffered): FoundCommand | undefined {
    const offered = this.#offered.get(word)?.filter((command) => isAtLeast(role, command.role));
    const command = offered && pick(offered);
    if (!command) return this.#everywhere.get(word);
    return { command, verb: this.moreVerbsOf(command).includes(word) ? command.name : word };
  }
}

function verbsOf({ name, aliases = [] }: Command): string[] {
  return [name, ...aliases].map((verb) => verb.toLowerCase());
}

function holdsItsVerbs({ givesWay, offeredBy }: Command): boolean {
  return !givesWay && offeredBy === undefined;
}

/** An alias is also given up where it would take the place of another command's abbreviation. */
function yields(command: Command, verb: string, held: ReadonlySet<string>): boolean {
  if (!command.givesWay || command.offeredBy) return false;
  const isAlias = verb !== command.name.toLowerCase();
  return isAlias ? [...held].some((other) => other.startsWith(verb)) : held.has(verb);
}

/** Gives a world's commands as they are now, since its files may add some. */
export const Commands = defineService(() => () => new CommandRegistry([]));

export function commandsOf(world: World): CommandRegistry {
  return world.use(Commands)();
}
