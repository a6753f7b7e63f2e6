import { plainText, type Span } from "hearthwild/protocol";
import { inColour } from "../../engine/core/colouring.ts";
import { nameOf } from "../../engine/core/names.ts";
import { Wording } from "../../engine/core/template.ts";
import type { Thing } from "../../engine/core/thing.ts";
import { spansBetween } from "../../engine/words/colours.ts";
import type { Message, Reader, TextPiece } from "../../engine/words/phrase.ts";
import { text } from "../../engine/words/spans.ts";
import type { Entry, Listing } from "../items/listing.ts";
import { notesOn, wordsFor } from "../items/thing-list.ts";
import { keywordsOf } from "../matching/known-as.ts";
import { roomSays } from "./view-sentences.ts";

/** A Thing with a `presence` gets that sentence; the others share one. Arrival order is kept throughout. */
export function describeOccupants({ entries, more }: Listing, reader: Reader): Message[] {
  const sentences: Message[] = [];
  let plain: Entry[] = [];
  const flush = (more = 0): void => {
    if (plain.length + more > 0)
      sentences.push(roomSays.contents({ things: wordsFor({ entries: plain, more }, reader) }));
    plain = [];
  };
  for (const entry of entries) {
    const { thing, name, count } = entry;
    // The sentence would give away what is in disguise.
    const presence = count === 1 && name === thing.name && thing.read(Wording, "presence");
    if (presence && notesOn(entry).length === 0) {
      flush();
      sentences.push(text`${withNameLinked(presence, thing, reader)}`);
    } else plain.push(entry);
  }
  flush(more);
  return sentences;
}

/** Links the first mention of a Thing in a sentence about it, or else the whole sentence. */
function withNameLinked(sentence: string, thing: Thing, { language }: Reader): TextPiece {
  const spans = inColour(thing, "presence", sentence);
  const keywords = keywordsOf(thing).filter((word) => word.length > 3);
  for (const mention of [language.withoutArticle(thing.name), ...keywords.reverse()]) {
    const start = sentence.toLowerCase().indexOf(mention.toLowerCase());
    if (start < 0) continue;
    const end = start + mention.length;
    const name = asLinks(spansBetween(spans, start, end), thing);
    return [spansBetween(spans, 0, start), name, spansBetween(spans, end)];
  }
  return asLinks(spans, thing);
}

/** A name in several colours is several links. Only the first may start the sentence. */
function asLinks(spans: readonly Span[], thing: Thing): Span[] {
  return spans.map((span, place) => {
    const name = nameOf(thing, plainText([span]));
    if (typeof span !== "string") return { ...name, style: span.style };
    return place === 0 ? name : { text: span, command: name.command };
  });
}
