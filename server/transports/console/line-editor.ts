import {
  clearScreenDown,
  createInterface,
  cursorTo,
  type Interface,
  moveCursor,
} from "node:readline";
import { Writable } from "node:stream";
import { splitAtSecret } from "hearthwild/protocol";
import { KnownKeys } from "./known-keys.ts";
import type { Keyboard, Output } from "./streams.ts";

const PROMPT = "> ";

/** Where readline draws what is typed. Muted, it keeps a secret off the screen. */
class Echo extends Writable {
  muted = false;
  readonly #output: Output;

  constructor(output: Output) {
    super();
    this.#output = output;
  }

  get columns(): number | undefined {
    return this.#output.columns;
  }

  override _write(chunk: Buffer, _encoding: string, done: () => void): void {
    if (!this.muted) this.#output.write(chunk);
    done();
  }
}

/** A prompt with history, which stays below the text that arrives while someone types. */
export class LineEditor {
  readonly lines: Interface;
  readonly #output: Output;
  readonly #echo: Echo;
  #verbs: readonly string[] = [];
  #closed = false;

  constructor(keyboard: Keyboard, output: Output) {
    const input = new KnownKeys(keyboard);
    this.#output = output;
    this.#echo = new Echo(output);
    this.lines = createInterface({
      input,
      output: this.#echo,
      terminal: true,
      prompt: PROMPT,
      historySize: 500,
    });
    this.lines.on("history", (history) => {
      if (this.#echo.muted || splitAtSecret(history[0] ?? "", this.#verbs)?.secret) history.shift();
    });
    this.lines.on("line", (line) => {
      if (this.#echo.muted) output.write("\n");
      // What is typed or pasted ahead of the next question may be a secret too.
      this.#echo.muted ||= splitAtSecret(line, this.#verbs)?.asks === true;
      this.lines.setPrompt(PROMPT);
      this.#draw();
    });
    // After Ctrl-Z and `fg`, readline stays paused.
    this.lines.on("SIGCONT", () => this.lines.resume());
    this.lines.on("close", () => {
      input.release();
      this.#erase();
      this.#closed = true;
    });
  }

  get isHiding(): boolean {
    return this.#echo.muted;
  }

  learn(verbs: readonly string[]): void {
    this.#verbs = verbs;
  }

  stopHiding(): void {
    if (!this.isHiding) return;
    this.#erase();
    this.#echo.muted = false;
    this.lines.setPrompt(PROMPT);
    this.#draw();
  }

  print(text: string): void {
    this.#erase();
    this.#output.write(text);
    this.#draw();
  }

  ask(label: string, secret: boolean): void {
    this.#erase();
    this.#echo.muted = secret;
    this.lines.setPrompt(`${label} `);
    this.#draw();
  }

  #rowsAboveCursor(): number {
    return this.#echo.muted ? 0 : this.lines.getCursorPos().rows;
  }

  #erase(): void {
    if (this.#closed) return;
    moveCursor(this.#output, 0, -this.#rowsAboveCursor());
    cursorTo(this.#output, 0);
    clearScreenDown(this.#output);
  }

  #draw(): void {
    if (this.#closed) return;
    // Readline climbs back over the rows of a long line before it redraws, so leave it those rows.
    this.#output.write(
      this.#echo.muted ? this.lines.getPrompt() : "\n".repeat(this.#rowsAboveCursor()),
    );
    this.lines.prompt(true);
  }
}
