import { batch, computed, signal } from "@preact/signals";
import type { TextRange, Transcript } from "./transcript.ts";

export interface SearchMatch extends TextRange {
  /** The paragraph's id. */
  readonly id: number;
}

/** Searches the unwrapped text, so a phrase is found even where a row's end divides it. */
export class TranscriptSearch {
  readonly open = signal(false);
  readonly matches = signal<readonly SearchMatch[]>([]);
  readonly index = signal(0);
  readonly match = computed(() => this.matches.value[this.index.value]);
  readonly #transcript: Transcript;

  constructor(transcript: Transcript) {
    this.#transcript = transcript;
  }

  /** Starts at the newest match. */
  find(query: string): void {
    const pattern = new RegExp(query.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"), "giu");
    const paragraphs = query.trim() === "" ? [] : this.#transcript.from(0);
    const matches = paragraphs.flatMap(({ id, text, art }) =>
      Array.from(art ? [] : text.matchAll(pattern), ({ index, 0: found }) => ({
        id,
        start: index,
        end: index + found.length,
      })),
    );
    batch(() => {
      this.matches.value = matches;
      this.index.value = matches.length - 1;
    });
  }

  step(by: -1 | 1): void {
    const count = this.matches.value.length;
    if (count > 0) this.index.value = (this.index.value + by + count) % count;
  }

  close(): void {
    this.open.value = false;
    this.matches.value = [];
  }
}
