import type { Dialog, Question } from "../../engine/core/outside.ts";
import { Refusal, refuse } from "../../engine/core/refusal.ts";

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
  wayBack?: string,
): Promise<T> {
  const ask = (field: string, label: string): Promise<string> =>
    dialog.ask({ field, label, secret: true });
  while (true) {
    const password = await ask("password", "Choose a password:");
    if (password === "" && wayBack) refuse(wayBack);
    try {
      const { length } = [...password];
      if (length < 8 || length > 256) refuse("A password is 8 to 256 characters long.");
      if (password !== (await ask("confirm", "Type it again:"))) refuse("The two did not match.");
      return await take(password);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      explain(error);
    }
  }
}
