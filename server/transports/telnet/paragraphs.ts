import type { TextEvent } from "hearthwild/protocol";
import { renderParagraph, type Screen } from "../ansi.ts";
import { data } from "./encode.ts";

export type Paragraph = Pick<TextEvent, "spans" | "preformatted" | "art">;

/** Shared by a server's sessions, so that a broadcast is wrapped once for each kind of screen. */
export class Paragraphs {
  readonly #rendered = new WeakMap<Paragraph, Map<string, Buffer>>();

  render(paragraph: Paragraph, screen: Screen): Buffer {
    const key = `${screen.columns} ${screen.colors} ${screen.prefersAscii}`;
    const byScreen = this.#rendered.get(paragraph) ?? new Map<string, Buffer>();
    const bytes = byScreen.get(key) ?? data(`${renderParagraph(paragraph, screen)}\n`);
    this.#rendered.set(paragraph, byScreen.set(key, bytes));
    return bytes;
  }
}
