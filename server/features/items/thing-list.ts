import type { Thing } from "../../engine/core/thing.ts";
import { joined } from "../../engine/text/english.ts";
import { nameOf, styled, type TextPiece } from "../../engine/text/text.ts";
import { Player } from "../characters/player.ts";
import { conditionsOf } from "../materials/harms.ts";
import { isWorn } from "./equipment.ts";
import { type Entry, type Listing, listingOf } from "./listing.ts";

/** Names Things for `text`, as `look` does: "a sack, a coin (×3) and Bob". A very long list is summed up. */
export function listThings(things: readonly Thing[]): TextPiece {
  return wordsFor(listingOf(things));
}

/** Only neighbours are counted together, so "2.coin" follows this order. */
export function wordsFor({ entries, more }: Listing): TextPiece {
  const runs: { thing: Thing; notes: string; count: number }[] = [];
  for (const entry of entries) {
    const [{ thing, count }, notes] = [entry, notesOn(entry)];
    const last = runs.at(-1);
    if (last && last.thing.name === thing.name && last.notes === notes) last.count += count;
    else runs.push({ thing, notes, count });
  }
  const names = runs.map(({ thing, notes, count }): TextPiece => {
    const aside = [count > 1 ? `×${count}` : "", notes].filter((note) => note !== "").join(", ");
    return aside === "" ? nameOf(thing) : [nameOf(thing), styled("muted", ` (${aside})`)];
  });
  return joined(more > 0 ? [...names, `${more} more`] : names);
}

/** What is true of one Thing need not be of the others that share its entry. */
export function notesOn({ thing, count }: Entry): string {
  if (count > 1) return "";
  if (thing.has(Player)) return thing.session ? "" : "away";
  return [...conditionsOf(thing), ...(isWorn(thing) ? ["worn"] : [])].join(", ");
}
