import { harmlessLine } from "hearthwild/protocol";
import { Cancelled } from "../../engine/core/cancelled.ts";
import type { Question } from "../../engine/core/outside.ts";
import type { Input } from "../../engine/core/session.ts";
import type { Message } from "../../engine/words/phrase.ts";
import { series } from "../../engine/words/spans.ts";
import { sessionSays as says } from "../sentences/session-sentences.ts";
import { choose } from "./choose.ts";
import { Hangup, Resuming } from "./interruptions.ts";

/** A question, with what only the server's own may have. */
export interface HostQuestion extends Question {
  /** Further answers that stand for a choice. */
  readonly meanings?: ReadonlyMap<string, string>;
  /** Leads back to it from another connection. */
  readonly token?: string;
  /** There is nothing to go back to, so `cancel` is an answer like any other. */
  readonly isFirst?: boolean;
}

export interface Asker {
  /** Shows the question, and gives what comes next. */
  put(question: HostQuestion): Promise<Input | undefined>;
  say(message: Message, channel: string): void;
  words(message: Message): string;
}

/** The game's word for it, or the English one. At a secret question only that, since "cancelar" may be someone's password. */
export function meansCancel(asker: Asker, line: string, isSecret = false): boolean {
  const word = line.toLowerCase();
  return word === "cancel" || (!isSecret && word === asker.words(says.cancel()).toLowerCase());
}

/** Asks until there is an answer that will do. @throws Cancelled, Hangup, Resuming */
export async function askUntilAnswered(asker: Asker, question: HostQuestion): Promise<string> {
  const { choices, meanings, secret, isFirst } = question;
  while (true) {
    const input = await asker.put(question);
    if (!input) throw new Hangup();
    if (input.type === "resume") throw new Resuming(input.token);
    if (input.type === "cancel") throw new Cancelled();
    if (input.isAnswer === false) {
      asker.say(says.answerFirst(), "error");
      continue;
    }

    const answer = harmlessLine(input.text).trim();
    const typed = answer.toLowerCase();
    // A password may be a short word among spaces, so a secret is taken as it was typed.
    const word = secret ? input.text.toLowerCase() : typed;
    const isChoice = choices?.some((choice) => choice.toLowerCase() === word);
    if (!isFirst && !isChoice && meansCancel(asker, word, secret)) throw new Cancelled();
    if (secret) return input.text;
    if (!choices) return question.keepsIndent ? indentOf(input.text) + answer : answer;
    const choice = choose(answer, choices) ?? meanings?.get(typed);
    if (choice !== undefined) return choice;
    asker.say(says.answerOneOf({ choices: series(choices, "or") }), "error");
    asker.say(says.wayOut({ cancel: says.cancel() }), "info");
  }
}

function indentOf(line: string): string {
  return /^[ \t]*(?=\S)/.exec(line)?.[0].replaceAll("\t", "  ") ?? "";
}
