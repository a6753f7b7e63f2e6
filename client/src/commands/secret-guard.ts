import { directionOf } from "../words/verbs.ts";

/** Recognises a password that is typed once more, where it is no longer asked for. */
export class SecretGuard {
  /** The last line, if it was or may have been a secret. It is never stored. */
  #last: string | undefined;

  noteSecret(line: string): void {
    this.#last = line || undefined;
  }

  /** Any other line shows that the player has moved on. */
  isRepeat(line: string): boolean {
    if (line !== this.#last) this.clear();
    return this.#last !== undefined;
  }

  clear(): void {
    this.#last = undefined;
  }
}

export function isCommandWord(word: string, verbs: readonly string[]): boolean {
  return verbs.includes(word) || directionOf(word) !== undefined;
}

/** A long answer that is none of the choices is likely a password, typed without looking. */
export function missesChoices(line: string, choices: readonly string[] | undefined): boolean {
  const answer = line.trim().toLowerCase();
  const fits = (choice: string): boolean => choice.toLowerCase().startsWith(answer);
  return answer.length >= 8 && choices?.some(fits) === false;
}
