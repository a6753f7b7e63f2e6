import { MASK, splitAtSecret } from "hearthwild/protocol";
import { say } from "../words/say.ts";
import { directionOf, otherVerbsFor, shownVerb } from "../words/verbs.ts";
import type { QueuedCommand } from "./command-queue.ts";
import { parseSpeedwalk } from "./speedwalk.ts";

const MOST_COMMANDS = 200;

const FREE_TEXT_VERBS =
  "say emote me pose tell reply whisper shout yell chat staff gossip ooc alias"
    .split(" ")
    .flatMap((verb) => [verb, ...otherVerbsFor(verb)]);
const QUIT_VERBS = ["quit", "logout", ...otherVerbsFor("quit")];
const PASSWORD_VERBS = otherVerbsFor("password");

/** Whether this command is speech, a definition or building, where `;` is punctuation. */
export function isFreeText(command: string, verbs: readonly string[]): boolean {
  const word = command.trimStart().split(/[\s;]/, 1)[0]?.toLowerCase() ?? "";
  if (/^['"“‘:@]/.test(word) || FREE_TEXT_VERBS.includes(word)) return true;
  if (word === "" || directionOf(word) || verbs.includes(word)) return false;
  const meanings = [...verbs, ...FREE_TEXT_VERBS].filter((verb) => verb.startsWith(word));
  return meanings.length > 0 && meanings.every((verb) => FREE_TEXT_VERBS.includes(verb));
}

/** Splits at `;`, but not at `\;`, and not once free text has begun. */
export function splitCommands(line: string, verbs: readonly string[]): string[] {
  const parts = line.split(/(?<!\\);/);
  const free = parts.findIndex((part) => isFreeText(part, verbs));
  const plain = parts.slice(0, free < 0 ? undefined : free);
  const commands = plain.map((part) => part.replaceAll("\\;", ";"));
  if (free >= 0) commands.push(parts.slice(free).join(";"));
  return commands.map((command) => command.trim()).filter((command) => command !== "");
}

export function isQuit(command: string): boolean {
  return QUIT_VERBS.includes(command.trim().split(/\s/, 1)[0]?.toLowerCase() ?? "");
}

/** Turns a typed line into commands. A secret in it is neither split nor shown. */
export function parseLine(
  line: string,
  verbs: readonly string[],
): { commands: QueuedCommand[] } | { problem: string } {
  const commands: QueuedCommand[] = [];
  const split = splitAtSecret(line, verbs, PASSWORD_VERBS);
  for (const command of splitCommands(split?.open ?? line, verbs)) {
    const legs = parseSpeedwalk(command);
    for (const { direction: text, count } of legs ?? [{ direction: command, count: 1 }]) {
      if (commands.length + count > MOST_COMMANDS) {
        return { problem: say("note.tooManyCommands", { most: MOST_COMMANDS }) };
      }
      const queued = { text, shown: legs ? shownVerb(text) : text, step: legs !== undefined };
      commands.push(...Array<QueuedCommand>(count).fill(queued));
    }
  }
  const last = commands.at(-1);
  if (!last || !split) return { commands };
  // With no space after it, the server would not know the verb, and would quote the whole word.
  const rest = isFreeText(last.text, verbs) ? line.slice(split.open.length) : ` ${split.secret}`;
  const text = (last.text + rest).trim();
  const shown = withoutSecret(text, verbs);
  return { commands: commands.with(-1, { text, shown, leadsToSecret: split.asks }) };
}

export function withoutSecret(line: string, verbs: readonly string[]): string {
  const split = splitAtSecret(line, verbs, PASSWORD_VERBS);
  return split?.secret ? `${split.open} ${MASK}` : line;
}
