import type { Thing } from "../../engine/core/thing.ts";
import { broadcast } from "../../engine/text/announce.ts";
import type { Message } from "../../engine/words/phrase.ts";

/** Brings a creature's words to those around. For all but the one whom it answers, they are only background. */
export function relayCry(listeners: readonly Thing[], said: Message, addressee?: Thing): void {
  const spans = typeof said === "string" ? [said] : said;
  const bystanders = listeners.filter((listener) => listener !== addressee);
  broadcast(bystanders, { type: "text", channel: "say", spans, ambient: true });
  if (bystanders.length < listeners.length) addressee?.tell(said, "say");
}
