import { Transform, type TransformCallback } from "node:stream";
import { StringDecoder } from "node:string_decoder";
import type { Keyboard } from "./streams.ts";

/** What readline reads only the start of, and then takes the rest of for typing. */
const UNKNOWN = [
  // More parameters than a key and one modifier, as Shift and Enter has in some terminals, or a click.
  String.raw`\[(?!\d{0,2}(?:;\d)?[@-~]|\d\d?\$(?![py]))[0-?]+[ -/]*[@-~]`,
  // Titles, links, and a terminal's answers.
  String.raw`[\]PX^_][^\x07\x1b\r\n]*(?:\x07|\x1b\\)`,
  // A choice of character set.
  "[()][0AB]",
];
const UNKNOWN_SEQUENCE = new RegExp(String.raw`\x1b(?:${UNKNOWN.join("|")})`, "g");
// biome-ignore lint/suspicious/noControlCharactersInRegex: a sequence starts with one.
const UNFINISHED = /\x1b\[[0-?]{0,64}$/;

/** A terminal's keyboard, without the sequences that readline would leave parts of in the line. */
export class KnownKeys extends Transform {
  readonly #keyboard: Keyboard;
  readonly #decoder = new StringDecoder();
  #held = "";

  constructor(keyboard: Keyboard) {
    super();
    this.#keyboard = keyboard;
    keyboard.on("error", (error) => this.destroy(error)).pipe(this);
  }

  /** Readline calls it. */
  setRawMode(isRaw: boolean): void {
    this.#keyboard.setRawMode?.(isRaw);
  }

  /** Stops reading, so that the process can end. */
  release(): void {
    this.#keyboard.unpipe(this).pause();
  }

  override _transform(chunk: Buffer, _encoding: string, done: TransformCallback): void {
    const typed = (this.#held + this.#decoder.write(chunk)).replace(UNKNOWN_SEQUENCE, "");
    this.#held = UNFINISHED.exec(typed)?.[0] ?? "";
    // Given several characters at once, as in a paste, readline adds them to the end wherever the cursor is.
    for (const character of typed.slice(0, typed.length - this.#held.length)) this.push(character);
    done();
  }
}
