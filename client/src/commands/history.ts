import { stored } from "../browser/stored-signal.ts";

const KEPT_LINES = 200;

/** The commands typed in this tab. With something typed, only lines that begin so are recalled. */
export class CommandHistory {
  readonly #stored = stored<readonly string[] | null>("sessionStorage", "history", null);
  #browsing: { readonly choices: readonly string[]; index: number } | undefined;

  add(line: string): void {
    this.remove(line);
    if (line.trim() !== "") this.#stored.value = [...this.#lines, line].slice(-KEPT_LINES);
  }

  remove(line: string): void {
    this.#browsing = undefined;
    if (this.#lines.includes(line))
      this.#stored.value = this.#lines.filter((each) => each !== line);
  }

  /** The line before (-1) or after (1) the one shown. Past the newest comes the draft again. */
  recall(shown: string, by: -1 | 1): string {
    if (this.#browsing?.choices[this.#browsing.index] !== shown) {
      const earlier = this.#lines.filter((line) => line.startsWith(shown) && line !== shown);
      this.#browsing = { choices: [...earlier, shown], index: earlier.length };
    }
    const browsing = this.#browsing;
    if (browsing.choices[browsing.index + by] !== undefined) browsing.index += by;
    return browsing.choices[browsing.index] ?? shown;
  }

  clear(): void {
    this.#stored.value = null;
    this.#browsing = undefined;
  }

  get #lines(): readonly string[] {
    return this.#stored.value ?? [];
  }
}
