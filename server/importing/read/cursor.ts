import type { Location } from "../../content/finding.ts";
import { withColourTags, withoutColour } from "./colour.ts";
import { withoutTabCodes } from "./colour-codes.ts";
import type { Ledger } from "./ledger.ts";

/** A record is not as its format has it. */
export class Malformed extends Error {
  readonly at: Location;
  /** The message without what was found. */
  readonly reason: string;

  constructor(at: Location, message: string, reason = message) {
    super(message);
    this.at = at;
    this.reason = reason;
  }
}

const INTEGER = /^[+-]?\d{1,15}$/;
/** A tilde anywhere else is part of the text, and so is a row of them with a space after it. */
const END_OF_TEXT = /~$|(?<!~)~[ \t]+$/;
const CONTROLS = /[^\P{Cc}\t\n]/gu;
const EFFECT = /(?<!@)@(?:[ul_=-]|\[[bB]\d{3}\])/;

/** Reads one file, a line or a tilde-ended text at a time. */
export class Cursor {
  readonly ledger: Ledger;
  /** How many lines have been read. */
  position = 0;
  readonly #file: string;
  readonly #lines: readonly string[];

  constructor(file: string, content: string, ledger: Ledger) {
    this.#file = file;
    this.ledger = ledger;
    this.#lines = content
      .replace(/\r*\n\r?|\r/g, "\n")
      .replace(CONTROLS, "")
      .trimEnd()
      .split("\n");
  }

  /** The line that was read last. */
  get at(): Location {
    return { file: this.#file, line: Math.max(1, this.position), column: 1 };
  }

  /** The next line that is neither blank nor a comment, left unread. */
  peek(): string | undefined {
    return this.#lines[this.#nextData()]?.trim();
  }

  line(expected: string): string {
    const index = this.#nextData();
    this.position = Math.min(index + 1, this.#lines.length);
    return this.#lines[index]?.trim() ?? this.fail(`The file ends where ${expected} should be.`);
  }

  /** The words of the next line. */
  fields(expected: string, least: number): string[] {
    const fields = this.line(expected).split(/\s+/);
    return fields.length >= least ? fields : this.unexpected(expected);
  }

  /** The whole numbers that the next line starts with. Whatever follows them is a remark. */
  numbers(expected: string, least: number): number[] {
    const numbers = leadingNumbers(this.line(expected));
    return numbers.length >= least ? numbers : this.unexpected(expected);
  }

  integer(field: string | undefined, expected: string): number {
    return INTEGER.test(field ?? "") ? Number(field) : this.unexpected(expected);
  }

  /** A text without its colours. */
  text(expected: string): string {
    return withoutColour(this.rawText(expected));
  }

  /** A text with its colours as tags, for a name, a description or a presence. `shape` sets its spacing. */
  colouredText(expected: string, shape: (plain: string) => string): string {
    const at = { ...this.at, line: this.position + 1 };
    const written = this.rawText(expected);
    if (EFFECT.test(written))
      this.ledger.omit("Text: underlining, blinking and backgrounds", at, expected);
    return withColourTags(written, shape);
  }

  /** The next line as it was written, even if it is blank or looks like a comment. */
  rawLine(): string | undefined {
    const line = this.#lines[this.position];
    if (line !== undefined) this.position += 1;
    return line && withoutTabCodes(line);
  }

  /** A text as it was written, with its colour codes and tabs. */
  rawText(expected: string): string {
    const start = this.position;
    let end = start;
    while (end < this.#lines.length && !END_OF_TEXT.test(this.#lines[end] ?? "")) end += 1;
    this.position = Math.min(start + 1, this.#lines.length);
    if (end >= this.#lines.length) this.fail(`No ~ ends ${expected}.`);

    const written = this.#lines
      .slice(start, end + 1)
      .join("\n")
      .replace(END_OF_TEXT, "");
    this.position = end + 1;
    return withoutTabCodes(written);
  }

  /** Passes over lines until one fits, and leaves that one unread. */
  skipTo(pattern: RegExp): void {
    while (
      this.position < this.#lines.length &&
      !pattern.test(this.#lines[this.position]?.trim() ?? "")
    )
      this.position += 1;
  }

  /** Faults the line that was read last. */
  unexpected(expected: string): never {
    const found = this.#lines[this.position - 1]?.trim().slice(0, 60);
    const message = `Expected ${expected}, but found "${found}".`;
    throw new Malformed(this.at, message, `Expected ${expected}.`);
  }

  fail(message: string): never {
    throw new Malformed(this.at, message);
  }

  #nextData(): number {
    let index = this.position;
    while (index < this.#lines.length && /^\s*(\*|$)/.test(this.#lines[index] ?? "")) index += 1;
    return index;
  }
}

export function leadingNumbers(line: string): number[] {
  const run = /^(\s*[+-]?\d{1,15}(?![\d.a-z]))*/i.exec(line)?.[0] ?? "";
  return (run.match(/[+-]?\d+/g) ?? []).map(Number);
}
