import { signal } from "@preact/signals";
import {
  type AskEvent,
  harmlessText,
  plainText,
  type Span,
  type Style,
  type StyledSpan,
  type TextEvent,
} from "hearthwild/protocol";

export const KEPT_PARAGRAPHS = 20_000;
const TRIM_BY = 1000;

export interface Paragraph {
  /** Counts up from 0. */
  readonly id: number;
  readonly channel: string;
  readonly spans: readonly StyledSpan[];
  readonly text: string;
  readonly art: boolean;
  /** Begins something new, so a blank line goes before it. */
  readonly apart: boolean;
}

/** A stretch of a paragraph's text, as string offsets. */
export interface TextRange {
  readonly start: number;
  readonly end: number;
}

/** The terminal obeys escape codes, so none may reach it, whatever a server sends. */
export function harmlessSpans(spans: readonly Span[]): StyledSpan[] {
  return spans
    .map((span): StyledSpan => (typeof span === "string" ? { text: span } : span))
    .map((span) => ({ ...span, text: harmlessText(span.text) }));
}

/** Everything that the stream has said, unwrapped. Views, search and the saved log read this. */
export class Transcript {
  /** The id that the next paragraph will get. */
  readonly end = signal(0);
  readonly #paragraphs: Paragraph[] = [];

  add({ channel, spans: given, art }: Omit<TextEvent, "type">): Paragraph {
    const spans = harmlessSpans(given);
    const previous = this.#paragraphs.at(-1)?.channel;
    const opens = channel === "ask" || (spans[0]?.style === "title" && previous !== "echo");
    const paragraph = {
      id: this.end.peek(),
      channel,
      spans,
      text: plainText(spans),
      art: art === true,
      apart: previous !== undefined && (opens || channel === "echo"),
    };
    this.#paragraphs.push(paragraph);
    if (this.#paragraphs.length > KEPT_PARAGRAPHS + TRIM_BY) this.#paragraphs.splice(0, TRIM_BY);
    this.end.value = paragraph.id + 1;
    return paragraph;
  }

  echo(line: string): void {
    const channel = this.#paragraphs.at(-1)?.channel === "ask" ? "answer" : "echo";
    this.add({ channel, spans: [{ text: `› ${line}`, style: "muted" }] });
  }

  ask({ label, choices }: AskEvent): void {
    const hint = choices ? ` (${choices.join(", ")})` : "";
    this.add({
      channel: "ask",
      spans: [
        { text: label, style: "strong" },
        { text: hint, style: "muted" },
      ],
    });
  }

  /** Something that the page itself has to say. */
  note(text: string, style: Style): void {
    this.add({ channel: "page", spans: [{ text, style }] });
  }

  clear(): void {
    this.#paragraphs.length = 0;
    this.end.value = 0;
  }

  /** The paragraphs from this id on, or from the oldest that is kept. */
  from(id: number, count = Number.POSITIVE_INFINITY): readonly Paragraph[] {
    const start = Math.max(0, id - (this.#paragraphs[0]?.id ?? 0));
    return this.#paragraphs.slice(start, start + count);
  }
}
