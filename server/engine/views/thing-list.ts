import type { Thing } from "../core/thing.ts";
import { isWorn } from "../items/equipment.ts";
import { Player } from "../players/player.ts";
import { conditionsOf } from "../standard/conditions.ts";
import { joined } from "../text/english.ts";
import { nameOf, styled, type TextPiece } from "../text/text.ts";

/** "a sack, a coin (3) and Bob". Only neighbours are counted together, so "2.coin" follows this order. */
export function listThings(things: readonly Thing[]): TextPiece {
  const runs: { thing: Thing; notes: string; count: number }[] = [];
  for (const thing of things) {
    const notes = notesOn(thing);
    const last = runs.at(-1);
    if (last && last.thing.name === thing.name && last.notes === notes) last.count += 1;
    else runs.push({ thing, notes, count: 1 });
  }
  return joined(
    runs.map(({ thing, notes, count }) => {
      const aside = [count > 1 ? `×${count}` : "", notes].filter((note) => note !== "").join(", ");
      return aside === "" ? nameOf(thing) : [nameOf(thing), styled("muted", ` (${aside})`)];
    }),
  );
}

export function notesOn(thing: Thing): string {
  if (thing.has(Player)) return thing.session ? "" : "away";
  return [...conditionsOf(thing), ...(isWorn(thing) ? ["worn"] : [])].join(", ");
}
