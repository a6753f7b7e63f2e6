import type { Message } from "../../engine/words/phrase.ts";
import { defineSentences } from "../../engine/words/sentences.ts";

export const wearSays = defineSentences("wear", {
  what: "Wear what?",
  nothing: "You have nothing more to put on.",
  unable: "You have no way to wear anything.",
  cannot: "You can't wear {item}.",
  already: "You already have {item} on.",
  removeFirst: "Remove {item} first.",
  lacksPart: "You have no {part} to wear {item} on.",
  you: "You put on {item}.",
  others: "{actor} puts on {item}.",
  youWield: "You wield {item}.",
  othersWield: "{actor} wields {item}.",
});

export const removeSays = defineSentences("remove", {
  what: "Remove what?",
  notWorn: "You are wearing no {noun}.",
  you: "You remove {item}.",
  others: "{actor} removes {item}.",
});

export const equipmentSays = defineSentences("equipment", {
  nothing: "You are wearing nothing special.",
  entry: "<muted>{slot}:</muted> {item}",
});

export const slotSays = defineSentences("slot", {
  head: "head",
  face: "face",
  eyes: "eyes",
  ears: "ears",
  neck: "neck",
  body: "body",
  arms: "arms",
  wrist: "wrist",
  hand: "hand",
  hands: "hands",
  finger: "finger",
  ring: "ring",
  wield: "wield",
  shield: "shield",
  legs: "legs",
  feet: "feet",
  tail: "tail",
  wings: "wings",
});

const SLOT_LABELS = new Map<string, () => Message>(Object.entries(slotSays));

/** Where a slot is. `finger.2` is a second slot on the `finger`. */
export function placeOf(slot: string): string {
  return slot.replace(/\.\d+$/, "");
}

/** What players call a slot. One that a world has made up is in the world's own words. */
export function slotLabel(slot: string): Message {
  return SLOT_LABELS.get(placeOf(slot))?.() ?? placeOf(slot);
}
