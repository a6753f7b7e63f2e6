import type { Dialog, Question } from "../../engine/core/outside.ts";
import { Refusal, refuse } from "../../engine/core/refusal.ts";
import type { Message } from "../../engine/words/phrase.ts";
import { passwordSays as says } from "../sentences/login-sentences.ts";

const LENGTH = { least: 8, most: 256 };

/** Tells the player why an answer was not taken. */
type Explain = (refusal: Refusal) => void;

/**
 * Asks until `check` takes an answer without refusing. Someone who is refused types their secret
 * again, often before they have read why, so no other question may come next.
 * @returns undefined if the answer is an empty line.
 */
export async function askSecret<T>(
  dialog: Dialog,
  question: Pick<Question, "field" | "label">,
  check: (answer: string) => Promise<T>,
  explain: Explain,
): Promise<T | undefined> {
  while (true) {
    const answer = await dialog.ask({ ...question, secret: true });
    if (answer === "") return undefined;
    try {
      return await check(answer);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      explain(error);
    }
  }
}

/**
 * Asks until the player has typed an allowed password twice, and `take` has not refused it.
 * If there is a way back, an empty line takes it, with that refusal.
 */
export async function askNewPassword<T>(
  dialog: Dialog,
  take: (password: string) => Promise<T>,
  explain: Explain,
  wayBack?: Message,
): Promise<T> {
  const ask = (field: string, label: Message): Promise<string> =>
    dialog.ask({ field, label, secret: true });
  while (true) {
    const password = await ask("password", says.askNew());
    if (password === "" && wayBack) refuse(wayBack);
    try {
      const { length } = [...password];
      if (length < LENGTH.least || length > LENGTH.most) refuse(says.wrongLength(LENGTH));
      if (password !== (await ask("confirm", says.askAgain()))) refuse(says.mismatch());
      return await take(password);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      explain(error);
    }
  }
}
