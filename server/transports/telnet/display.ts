import type { LineId, ServerEvent } from "hearthwild/protocol";
import { renderParagraph, type Screen } from "../ansi.ts";
import { ECHO, END_OF_RECORD, EOR, GA, SUPPRESS_GA } from "./codes.ts";
import { command, data } from "./encode.ts";
import type { Negotiator } from "./negotiator.ts";
import type { Paragraph, Paragraphs } from "./paragraphs.ts";
import { Prompt } from "./prompt.ts";
import type { Terminal } from "./terminal.ts";

export interface DisplayParts {
  readonly terminal: Terminal;
  readonly options: Negotiator;
  readonly paragraphs: Paragraphs;
  readonly write: (bytes: Buffer) => void;
}

/** What the player reads: paragraphs, and under them a prompt. */
export class Display {
  readonly #parts: DisplayParts;
  readonly #prompt = new Prompt();
  /** The newest line that has yet to be done. Its answer may come in several batches, but earns one prompt. */
  #awaited: LineId | undefined;
  #owesPrompt = false;
  #isMidLine = false;

  constructor(parts: DisplayParts) {
    this.#parts = parts;
  }

  /** The player has pressed Enter. The line has an id if it is going to run. */
  typed(id: LineId | undefined): void {
    this.#awaited = id ?? this.#awaited;
    this.#owesPrompt = true;
    // A client that hides a line hides its Enter too.
    if (!this.#parts.options.weDo(ECHO)) this.#isMidLine = false;
  }

  show(event: ServerEvent): void {
    this.#prompt.follow(event);
    if (event.type === "text") this.#print(event);
    else if (event.type === "error")
      this.#print({ spans: [{ text: event.message, style: "bad" }] });
    else if (event.type === "ask") this.#ask();
    else if (event.type === "done" && event.id === this.#awaited) this.#awaited = undefined;
    else if (event.type === "bye") this.#startLine();
  }

  endBatch(): void {
    this.#parts.options.hideInput(this.#prompt.isSecret);
    if (this.#owesPrompt && this.#awaited === undefined) this.#ask();
  }

  get #screen(): Screen {
    const { colors, size } = this.#parts.terminal;
    return { colors, columns: size.columns };
  }

  #print(paragraph: Paragraph): void {
    const { terminal, paragraphs, write } = this.#parts;
    if (paragraph.art && terminal.hasScreenReader) return;
    this.#startLine();
    write(paragraphs.render(paragraph, this.#screen));
    this.#owesPrompt = true;
  }

  #ask(): void {
    const { options, write } = this.#parts;
    const { spans, isSecret } = this.#prompt;
    if (!spans) return;
    options.hideInput(isSecret);
    this.#startLine();
    write(data(`${renderParagraph({ spans }, this.#screen)} `));
    if (options.weDo(END_OF_RECORD)) write(command(EOR));
    else if (!options.weDo(SUPPRESS_GA)) write(command(GA));
    this.#owesPrompt = false;
    this.#isMidLine = true;
  }

  #startLine(): void {
    if (this.#isMidLine) this.#parts.write(data("\n"));
    this.#isMidLine = false;
  }
}
