import { wordsOf } from "../../../engine/words/english.ts";

/** What a builder looks for. Each word must begin some word of a name or a key. */
export class WantedWords {
  readonly all: readonly string[];

  constructor(typed: string) {
    this.all = [...new Set(wordsOf(typed))];
  }

  /** Those of them that some names have. */
  among(...names: unknown[]): string[] {
    const words = wordsOf(names.join(" "));
    return this.all.filter((typed) => words.some((word) => word.startsWith(typed)));
  }

  areAllIn(found: readonly string[]): boolean {
    return this.all.every((typed) => found.includes(typed));
  }

  fit(...names: unknown[]): boolean {
    return this.among(...names).length === this.all.length;
  }
}
