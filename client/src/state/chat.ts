import { computed, signal } from "@preact/signals";
import type { Paragraph } from "./transcript.ts";

const CHANNELS = ["say", "emote", "tell", "chat"];
const KEPT_MESSAGES = 200;

export interface ChatMessage {
  readonly paragraph: Paragraph;
  readonly time: Date;
  readonly unread: boolean;
}

/** Conversation, kept apart so that a fight or a walk cannot scroll it away. */
export class Chat {
  readonly messages = signal<readonly ChatMessage[]>([]);
  readonly unread = computed(() => this.messages.value.filter(({ unread }) => unread).length);

  hear(paragraph: Paragraph, ownWords: boolean): void {
    if (!CHANNELS.includes(paragraph.channel)) return;
    const message = { paragraph, time: new Date(), unread: !ownWords };
    this.messages.value = [...this.messages.value.slice(1 - KEPT_MESSAGES), message];
  }

  markRead(): void {
    if (this.unread.peek() === 0) return;
    this.messages.value = this.messages.peek().map((message) => ({ ...message, unread: false }));
  }

  clear(): void {
    this.messages.value = [];
  }
}
