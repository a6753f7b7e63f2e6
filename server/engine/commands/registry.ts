import { DIRECTIONS } from "hearthwild/protocol";
import { refuse } from "../core/refusal.ts";
import { defineService } from "../core/service.ts";
import { listOf } from "../text/english.ts";
import { nearest } from "../text/suggest.ts";
import type { Command } from "./command.ts";
import { isAtLeast, type Role } from "./roles.ts";

export interface FoundCommand {
  readonly command: Command;
  readonly verb: string;
}

const MAX_ECHOED = 40;

export class CommandRegistry {
  readonly #byVerb = new Map<string, Command>();

  /** A later command replaces an earlier one of the same name, and wins any verb that they share. */
  constructor(commands: readonly Command[]) {
    for (const command of new Map(commands.map((each) => [each.name, each])).values()) {
      for (const verb of [command.name, ...(command.aliases ?? [])])
        this.#byVerb.set(verb.toLowerCase(), command);
    }
  }

  has(verb: string): boolean {
    return this.#byVerb.has(verb);
  }

  all(): Command[] {
    return [...new Set(this.#byVerb.values())];
  }

  availableTo(role: Role): Command[] {
    return this.all().filter((command) => isAtLeast(role, command.role));
  }

  /** Finds a verb or a unique prefix of one, or refuses with the likeliest meaning. */
  find(typed: string, role: Role): FoundCommand {
    const exact = this.#byVerb.get(typed);
    if (exact)
      return isAtLeast(role, exact.role)
        ? { command: exact, verb: typed }
        : refuse(`You need the ${exact.role} role to use ${exact.name}.`);

    const usable = [...this.#byVerb]
      .filter(([, command]) => isAtLeast(role, command.role))
      .map(([verb, command]) => ({ verb, command }));
    const begun = usable.filter(({ verb }) => verb.startsWith(typed));
    const direction = DIRECTIONS.find((name) => name.startsWith(typed));
    const candidates = begun.filter(({ verb, command }) =>
      direction ? verb === direction : !command.exact,
    );
    const names = [...new Set(candidates.map(({ command }) => command.name))];
    if (candidates[0] && names.length === 1) return candidates[0];
    if (names.length > 1)
      refuse(`"${typed}" could mean ${listOf(names.sort(), "or")}. Type a little more.`);

    const longer = usable.map(({ verb }) => verb).filter((verb) => verb.length > 2);
    const meant = begun[0]?.verb ?? nearest(typed, longer);
    const cure = meant ? `Did you mean "${meant}"?` : 'Type "help" for a list.';
    return refuse(`There is no command "${[...typed].slice(0, MAX_ECHOED).join("")}". ${cure}`);
  }
}

export const Commands = defineService(() => new CommandRegistry([]));
