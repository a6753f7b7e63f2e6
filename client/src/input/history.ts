import { stored } from "../stored.ts";

const KEPT_LINES = 200;

/** The commands typed in this tab. With something typed, only lines that begin so are recalled. */
export class History {
  readonly #lines = stored<readonly string[]>("sessionStorage", "history", []);
  #browsing: { readonly choices: readonly string[]; index: number } | undefined;

  add(line: string): void {
    this.#browsing = undefined;
    // The admin token is a secret.
    if (line.trim() === "" || /@claim\s/i.test(line)) return;
    const others = this.#lines.value.filter((known) => known !== line);
    this.#lines.value = [...others, line].slice(-KEPT_LINES);
  }

  /** The line before (-1) or after (1) the one shown. Past the newest comes the draft again. */
  recall(shown: string, by: -1 | 1): string {
    if (this.#browsing?.choices[this.#browsing.index] !== shown) {
      const earlier = this.#lines.value.filter((line) => line.startsWith(shown) && line !== shown);
      this.#browsing = { choices: [...earlier, shown], index: earlier.length };
    }
    const browsing = this.#browsing;
    if (browsing.choices[browsing.index + by] !== undefined) browsing.index += by;
    return browsing.choices[browsing.index] ?? shown;
  }

  clear(): void {
    this.#lines.value = [];
    this.#browsing = undefined;
  }
}
