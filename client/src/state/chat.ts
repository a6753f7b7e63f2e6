import { computed, signal } from "@preact/signals";
import { MASK, plainText } from "hearthwild/protocol";
import { stored } from "../browser/stored-signal.ts";
import type { Paragraph } from "./transcript.ts";

const CHANNELS = ["say", "emote", "tell", "chat"];
const KEPT_MESSAGES = 200;
/** All that is stored is written again for each new message. */
const STORED_CHARACTERS = 50_000;

export interface ChatMessage {
  readonly paragraph: Paragraph;
  readonly time: Date;
  readonly unread: boolean;
}

interface StoredMessage extends Pick<Paragraph, "channel" | "spans"> {
  readonly time: number;
  readonly unread: boolean;
}

/** Conversation, kept apart so that a fight or a walk cannot scroll it away, nor a reload empty it. */
export class Chat {
  readonly #stored = stored<readonly StoredMessage[] | null>("sessionStorage", "chat", null);
  readonly messages = signal<readonly ChatMessage[]>((this.#stored.value ?? []).map(restored));
  readonly unread = computed(() => this.messages.value.filter(({ unread }) => unread).length);

  hear(paragraph: Paragraph, ownWords: boolean): void {
    if (!CHANNELS.includes(paragraph.channel)) return;
    const message = { paragraph, time: new Date(), unread: !ownWords };
    this.#keep([...this.messages.value.slice(1 - KEPT_MESSAGES), message]);
  }

  markRead(): void {
    if (this.unread.peek() === 0) return;
    this.#keep(this.messages.peek().map((message) => ({ ...message, unread: false })));
  }

  clear(): void {
    this.#keep([]);
  }

  #keep(messages: readonly ChatMessage[]): void {
    this.messages.value = messages;
    let room = STORED_CHARACTERS;
    const tooOld = messages.findLastIndex(({ paragraph }) => {
      room -= paragraph.text.length;
      return room < 0;
    });
    this.#stored.value = messages.length > 0 ? messages.slice(tooOld + 1).map(toStore) : null;
  }
}

function toStore({ paragraph, time, unread }: ChatMessage): StoredMessage {
  const spans = paragraph.spans.map((span) => (span.secret ? { text: MASK } : span));
  return { channel: paragraph.channel, spans, time: time.getTime(), unread };
}

function restored({ channel, spans, time, unread }: StoredMessage, index: number): ChatMessage {
  // The stream counts its paragraphs from 0 again.
  const id = -1 - index;
  const paragraph = { id, channel, spans, text: plainText(spans), art: false, apart: false };
  return { paragraph, time: new Date(time), unread };
}
