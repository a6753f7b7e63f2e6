import { harmlessLine } from "hearthwild/protocol";
import { defineCommand } from "../../engine/commands/command.ts";
import { needsArgs } from "../../engine/commands/guards.ts";
import { firstWord } from "../../engine/commands/parser.ts";
import type { Listen } from "../../engine/core/events.ts";
import { ownValue } from "../../engine/core/json.ts";
import { languageOf } from "../../engine/core/readers.ts";
import { defineEngineCollection } from "../../engine/core/records.ts";
import { refuse } from "../../engine/core/refusal.ts";
import { isSetAside } from "../../engine/core/set-aside.ts";
import type { Thing } from "../../engine/core/thing.ts";
import { DataRequested, Erasing } from "../characters/personal-events.ts";
import { Player } from "../characters/player.ts";
import { aliasSays } from "./alias-sentences.ts";

const MAX_ALIASES = 100;
const MAX_ALIAS_LENGTH = 1000;
const MAX_EXPANDED_LENGTH = 8000;
const EXPANSIONS_PER_COMMAND = 4;

type Aliases = Readonly<Record<string, string>>;

/** By character id. They are kept off the character, whose row is written with every move. */
export const AliasRecords = defineEngineCollection<Aliases>("aliases");

/**
 * The commands that a line stands for. Refuses if there are too many, as there are when an alias
 * calls itself. Call it in a turn, since the aliases may have to be loaded.
 */
export function expandAliases(actor: Thing, line: string): string[] {
  // Damaged aliases must not cost their owner every other command.
  const areDamaged = isSetAside(actor.world, { collection: AliasRecords.name, key: actor.id });
  const aliases = areDamaged ? {} : aliasesOf(actor);
  const limit = actor.world.limits.aliasCommands;
  const commands: string[] = [];
  let expansions = 0;

  const expand = (current: string, callers: readonly string[]): void => {
    const [name, args] = firstWord(current);
    const body = ownValue(aliases, name);
    if (body === undefined) {
      if (commands.push(current) > limit) refuse(aliasSays.tooManyCommands({ most: limit }));
      return;
    }
    if (callers.includes(name))
      refuse(aliasSays.callsItself({ name, path: [...callers, name].join(" → ") }));
    if (++expansions > limit * EXPANSIONS_PER_COMMAND)
      refuse(aliasSays.tooManyUses({ most: limit * EXPANSIONS_PER_COMMAND }));
    for (const command of substitute(body, args)) expand(command, [...callers, name]);
  };
  expand(line, []);
  return commands;
}

/** `$1` to `$9` are words and `$*` is all of them. With neither, what was typed goes at the end. */
function* substitute(body: string, args: string): Generator<string> {
  const words = args.split(/\s+/, 9);
  const template = /\$[1-9*]/.test(body) ? body : `${body} $*`;
  for (const command of template.split(";")) {
    const filled = command.replace(/\$([1-9*])/g, (_, which: string) =>
      which === "*" ? args : (words[Number(which) - 1] ?? ""),
    );
    if (filled.length > MAX_EXPANDED_LENGTH)
      refuse(aliasSays.lineTooLong({ most: MAX_EXPANDED_LENGTH }));
    yield harmlessLine(filled).trim();
  }
}

export function moveOldAliases(character: Thing): void {
  const player = character.require(Player);
  const { aliases } = player.state;
  if (!aliases) return;
  setAliases(character, aliases);
  player.update({ aliases: undefined });
}

export function tendAliases(on: Listen): void {
  on(DataRequested, ({ player, add }) =>
    add("aliases", player.require(Player).state.aliases ?? aliasesOf(player)),
  );
  on(Erasing, ({ player }) => player.world.records(AliasRecords).set(player.id, undefined));
}

export function hasAliases(actor: Thing): boolean {
  return actor.find(Player)?.state.hasAliases === true;
}

function aliasesOf(actor: Thing): Aliases {
  if (!hasAliases(actor)) return {};
  return actor.world.records(AliasRecords).get(actor.id) ?? {};
}

function setAliases(actor: Thing, aliases: Aliases): void {
  const hasAny = Object.keys(aliases).length > 0;
  actor.require(Player, aliasSays.playersOnly()).update({ hasAliases: hasAny });
  actor.world.records(AliasRecords).set(actor.id, hasAny ? aliases : undefined);
}

export const alias = defineCommand({
  name: "alias",
  usage: ["alias", "alias NAME COMMANDS"],
  topic: "you",
  quiet: true,
  help: "Lists your aliases, or makes one. Put ; between commands. $1 to $9 stand for the words typed after the alias, and $* for all of them.",
  run({ world, actor, args }) {
    const aliases = aliasesOf(actor);
    const [name, body] = firstWord(args);
    if (body === "") {
      const shown = Object.entries(aliases).filter(([each]) => name === "" || each === name);
      if (shown.length === 0) refuse(name === "" ? aliasSays.none() : aliasSays.unknown());
      for (const [each, commands] of shown) actor.tell(aliasSays.entry({ name: each, commands }));
      return;
    }
    const { verbs } = languageOf(world);
    if (["alias", "unalias"].some((verb) => name === verb || verbs[verb]?.includes(name)))
      refuse(aliasSays.reserved({ name }));
    if (!/^[\p{L}\p{N}][\p{L}\p{M}\p{N}_-]{0,29}$/u.test(name)) refuse(aliasSays.badName());
    if (body.length > MAX_ALIAS_LENGTH) refuse(aliasSays.tooLong({ most: MAX_ALIAS_LENGTH }));
    const changed = { ...aliases, [name]: body };
    if (Object.keys(changed).length > MAX_ALIASES) refuse(aliasSays.tooMany({ most: MAX_ALIASES }));
    setAliases(actor, changed);
    actor.tell(aliasSays.made({ name, commands: body }));
  },
});

export const unalias = defineCommand({
  name: "unalias",
  usage: "unalias NAME",
  topic: "you",
  quiet: true,
  help: "Removes an alias.",
  guards: [needsArgs(aliasSays.removeWhich())],
  run({ actor, args }) {
    const [name] = firstWord(args);
    if (!Object.hasOwn(aliasesOf(actor), name)) refuse(aliasSays.unknown());
    const { [name]: _removed, ...aliases } = aliasesOf(actor);
    setAliases(actor, aliases);
    actor.tell(aliasSays.removed({ name }));
  },
});
