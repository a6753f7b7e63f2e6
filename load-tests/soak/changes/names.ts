/** Gives words that have not been used, and remembers which line each name belongs to. */
export class Names {
  readonly #marks = new Map<string, number>();
  #last = 0;

  mark(): number {
    return ++this.#last;
  }

  /** Of letters only, so that no command reads it as a count. All are as long, so none begins another. */
  word(stem: string): string {
    const digits = [...this.mark().toString(26).padStart(3, "0")];
    return stem + digits.map((digit) => String.fromCharCode(97 + parseInt(digit, 26))).join("");
  }

  give(name: string, mark: number): string {
    this.#marks.set(name, mark);
    return name;
  }

  markOf(name: string): number | undefined {
    return this.#marks.get(name);
  }
}
