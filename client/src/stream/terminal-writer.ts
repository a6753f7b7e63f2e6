import type { Terminal } from "@xterm/xterm";
import type { Transcript } from "../state/transcript.ts";
import { paint, type Row, rowsOf } from "./rows.ts";

/** The terminal yields to the page between writes, so small ones keep typing responsive. */
const PARAGRAPHS_PER_WRITE = 100;
const HOLD_SCREEN = "\x1b[?2026h";
const RELEASE_SCREEN = "\x1b[?2026l";
/** With the terminal's own wrapping off, its lines and our rows match one to one. */
const HIDE_CURSOR_AND_NEVER_WRAP = "\x1b[?25l\x1b[?7l";

/** Writes the transcript to the terminal, wrapped at words, and knows what each line holds. */
export class TerminalWriter {
  readonly #terminal: Terminal;
  readonly #transcript: Transcript;
  #rows: Row[] = [];
  #nextId = 0;
  #writing = false;
  #stopped = false;
  #newWidth: number | undefined;
  #whenCaughtUp: (() => void)[] = [];

  constructor(terminal: Terminal, transcript: Transcript) {
    this.#terminal = terminal;
    this.#transcript = transcript;
    this.#write(HIDE_CURSOR_AND_NEVER_WRAP);
  }

  rowAt(line: number): Row | undefined {
    return this.#rows[line + this.#offset];
  }

  /** The line that shows this offset of a paragraph, if the terminal still has it. */
  lineOf(id: number, offset: number): number | undefined {
    const index = this.#rows.findLastIndex((row) => row.paragraph.id === id && row.start <= offset);
    return index < 0 || index < this.#offset ? undefined : index - this.#offset;
  }

  /** Writes everything again at a new width, then calls back. */
  rewrap(columns: number, then: () => void): void {
    this.#newWidth = columns;
    this.#whenCaughtUp.push(then);
    this.catchUp();
  }

  /** The terminal reports on its last write even after it is disposed of. */
  stop(): void {
    this.#stopped = true;
  }

  catchUp(): void {
    if (this.#writing) return;
    if (this.#newWidth !== undefined) {
      this.#write(`${HOLD_SCREEN}\r\x1b[2K`, () => this.#startAgain());
      return;
    }
    const paragraphs = this.#transcript.from(this.#nextId, PARAGRAPHS_PER_WRITE);
    const last = paragraphs.at(-1);
    if (last) {
      this.#nextId = last.id + 1;
      this.#append(paragraphs.flatMap((each) => rowsOf(each, this.#terminal.cols)));
    } else if (this.#whenCaughtUp.length > 0) {
      const waiting = this.#whenCaughtUp.splice(0);
      this.#write(RELEASE_SCREEN, () => {
        for (const then of waiting) then();
      });
    }
  }

  /** How many of our rows the terminal has dropped from its top. The cursor is on the last. */
  get #offset(): number {
    const { baseY, cursorY } = this.#terminal.buffer.active;
    return this.#rows.length - 1 - (baseY + cursorY);
  }

  #startAgain(): void {
    this.#terminal.clear();
    this.#terminal.resize(this.#newWidth ?? this.#terminal.cols, this.#terminal.rows);
    this.#newWidth = undefined;
    this.#rows = [];
    this.#nextId = 0;
  }

  #append(rows: readonly Row[]): void {
    const text = (this.#rows.length > 0 ? "\r\n" : "") + rows.map(paint).join("\r\n");
    const buffer = this.#terminal.buffer.active;
    const end = buffer.baseY;
    const wasAtEnd = buffer.viewportY === end;
    this.#write(text, () => {
      // When a resize brings the end into view, the terminal goes on as if it were scrolled back.
      if (wasAtEnd && buffer.viewportY === end) this.#terminal.scrollToBottom();
      for (const row of rows) this.#rows.push(row);
      if (this.#offset > 1000) this.#rows.splice(0, this.#offset);
    });
  }

  #write(text: string, written?: () => void): void {
    this.#writing = true;
    this.#terminal.write(text, () => {
      if (this.#stopped) return;
      written?.();
      this.#writing = false;
      this.catchUp();
    });
  }
}
