import { plainText } from "hearthwild/protocol";
import { defineEvent } from "../../engine/core/events.ts";
import type { Thing } from "../../engine/core/thing.ts";
import { listSays } from "../../engine/text/lists.ts";
import { fragment, Phrase, type Reader, type TextPiece } from "../../engine/words/phrase.ts";
import { defineSentences } from "../../engine/words/sentences.ts";
import { series, styled } from "../../engine/words/spans.ts";
import { Player } from "../characters/player.ts";
import { conditionsOf } from "../materials/harms.ts";
import { isWorn } from "./equipment.ts";
import { type Entry, type Listing, listingOf } from "./listing.ts";

export const noteSays = defineSentences("note", {
  away: "away",
  worn: "worn",
});

/**
 * A Thing is being listed. A listener may `add` a word, such as "sleeping", which all viewers read in
 * brackets after its name, and in place of its `presence`. Only modules hear of it.
 */
export const Annotating = defineEvent<{
  readonly thing: Thing;
  readonly add: (note: TextPiece) => void;
}>("annotating");

/**
 * Names Things for `text`, as `look` does: "a sack, a coin (×3) and Bob". A very long list is summed
 * up, and what its reader cannot see is left out.
 */
export function listThings(things: readonly Thing[]): TextPiece {
  return new Phrase((reader) => {
    const seen = reader.isCommon ? things : things.filter((thing) => reader.canSee(thing));
    return seen.length > 0 ? wordsFor(listingOf(seen, reader), reader) : listSays.nothing();
  });
}

/** Only neighbours are counted together, so "2.coin" follows this order. */
export function wordsFor({ entries, more }: Listing, reader: Reader): TextPiece {
  const runs: { thing: Thing; name: string; notes: string; count: number }[] = [];
  for (const entry of entries) {
    const { thing, name, count } = entry;
    const pieces = notesOn(entry);
    const notes = pieces.length > 0 ? plainText(fragment(series(pieces, "comma"), reader)) : "";
    const last = runs.at(-1);
    if (last && last.name === name && last.notes === notes) last.count += count;
    else runs.push({ thing, name, notes, count });
  }
  const names = runs.map(({ thing, notes, count }): TextPiece => {
    const aside = [count > 1 ? `×${count}` : "", notes].filter((note) => note !== "").join(", ");
    return aside === "" ? thing : [thing, styled("muted", ` (${aside})`)];
  });
  return series(more > 0 ? [...names, listSays.more({ count: more })] : names);
}

/** What is true of one Thing need not be of the others that share its entry. */
export function notesOn({ thing, count }: Entry): TextPiece[] {
  if (count > 1) return [];
  const notes = ownNotesOn(thing);
  const { events } = thing.world;
  if (events.isHeard(Annotating))
    events.publish(Annotating, { thing, add: (note) => notes.push(note) }, []);
  return notes;
}

function ownNotesOn(thing: Thing): TextPiece[] {
  if (thing.has(Player)) return thing.session ? [] : [noteSays.away()];
  return [...conditionsOf(thing), ...(isWorn(thing) ? [noteSays.worn()] : [])];
}
