import { isDirection, parseDirection, parseWay, type Way } from "hearthwild/protocol";
import { firstWord } from "../../engine/commands/parser.ts";
import type { Vocabulary } from "../../engine/compiler/compiler.ts";
import type { Problem } from "../../engine/compiler/definitions.ts";
import type { Blueprint } from "../blueprint/blueprint.ts";
import { exitSpecOf } from "../blueprint/specs.ts";

/** Only warnings, since a game that gains a command must still open the world that it has. */
export function clashingExitNames(blueprint: Blueprint, rooms: readonly string[]): Problem[] {
  const problems: Problem[] = [];
  const review = (id: string, name: string, path: readonly string[], atKey: boolean): void => {
    const message = clashOfExitName(blueprint.rules, parseWay(name));
    if (message) problems.push({ definition: `room:${id}`, path, atKey, isWarning: true, message });
  };
  for (const id of rooms) {
    for (const [written, exit] of Object.entries(blueprint.room(id)?.exits ?? {})) {
      const { back } = exitSpecOf(exit);
      review(id, written, ["exits", written], true);
      if (back !== undefined) review(id, back, ["exits", written, "back"], false);
    }
  }
  return problems;
}

// Not for players: authors read it.
export function clashOfExitName({ holdsVerb }: Vocabulary, name: Way): string | undefined {
  if (isDirection(name)) return undefined;
  if (holdsVerb(name))
    return `The command "${name}" hides the exit of that name, which only "go ${name}" can take. Give the exit another name.`;
  const [first] = firstWord(name);
  return holdsVerb(first) && !parseDirection(first)
    ? `The exit "${name}" hides what the command "${first}" would do with those words. Give it a name that starts otherwise.`
    : undefined;
}
