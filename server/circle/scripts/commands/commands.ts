import { doAs } from "hearthwild";
import { type Run, sortOf } from "../core/run.ts";
import { splitWord } from "../language/values.ts";

/** One of the language's commands. Its line has had its variables filled in. */
export type ScriptCommand = (run: Run, args: string) => void;

/** By name, without the m, o or w that says which sort of script has it. */
const COMMANDS: Readonly<Record<string, ScriptCommand>> = {};

export function commandNamed(word: string): ScriptCommand | undefined {
  const name = word.toLowerCase().replace(/^[mow]/, "");
  return Object.hasOwn(COMMANDS, name) ? COMMANDS[name] : undefined;
}

/** Carries out a line that acts on the world. A mobile can also type whatever a player can. */
export function runCommand(run: Run, line: string): void {
  const [word, args] = splitWord(line);
  const command = commandNamed(word);
  if (command) command(run, args);
  else if (sortOf(run.self) === "mobile") doAs(run.self, line);
  // Not for players, but for builders.
  else run.complain(`There is no command "${word}".`);
}
