import { nameOf } from "../../engine/core/names.ts";
import { Wording } from "../../engine/core/template.ts";
import type { Thing } from "../../engine/core/thing.ts";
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
  const keywords = keywordsOf(thing).filter((word) => word.length > 3);
  for (const mention of [language.withoutArticle(thing.name), ...keywords.reverse()]) {
    const start = sentence.toLowerCase().indexOf(mention.toLowerCase());
    if (start < 0) continue;
    const end = start + mention.length;
    const name = nameOf(thing, sentence.slice(start, end));
    return [sentence.slice(0, start), name, sentence.slice(end)];
  }
  return nameOf(thing, sentence);
}
