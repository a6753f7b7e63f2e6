import { z } from "zod";
import { defineBehavior } from "../../engine/core/behavior-type.ts";
import { ownValue } from "../../engine/core/json.ts";
import { allPartsOf, partWords } from "../../engine/core/part.ts";
import { canSee } from "../../engine/core/perception.ts";
import { asReason } from "../../engine/core/reasons.ts";
import type { Thing } from "../../engine/core/thing.ts";
import { Altered, Moved } from "../../engine/core/thing-events.ts";
import { PlacedWorn } from "../../engine/kinds/create.ts";
import { key } from "../../engine/schema/marks.ts";
import { the } from "../../engine/text/the.ts";
import type { Message } from "../../engine/words/phrase.ts";
import { holderOf } from "./compartments.ts";
import { placeOf, wearSays } from "./equipment-sentences.ts";
import { Unworn, Wearing, Worn } from "./item-events.ts";

/** The body part that a slot needs. Any other slot needs none. */
const PART_FOR_SLOT: Readonly<Record<string, string>> = {
  head: "head",
  face: "face",
  eyes: "eye",
  ears: "ear",
  neck: "neck",
  body: "torso",
  arms: "arm",
  wrist: "arm",
  hand: "hand",
  hands: "hand",
  finger: "hand",
  ring: "hand",
  wield: "hand",
  shield: "hand",
  legs: "leg",
  feet: "foot",
  tail: "tail",
  wings: "wing",
};

/** Its Thing can be worn or wielded, in a slot that holds one Thing. */
export const Wearable = defineBehavior({
  name: "wearable",
  wholeOnly: true,
  summary: "Can be worn or wielded",
  state: {
    slot: key.describe(
      "Where it goes, such as head, body, finger or wield. A slot holds one Thing",
    ),
    or: z.array(key).optional().describe("Other slots that it fits, such as finger.2"),
    needs: key.optional().describe("The body part that it needs, if not the slot's usual one"),
  },
  updated: ({ thing }) => thing.publish(Altered, { thing }),
});

/** Its Thing can wear things. Change what it wears with `putOn` and `takeOff`. */
export const Equipped = defineBehavior({
  name: "equipped",
  wholeOnly: true,
  summary: "Can wear things",
  state: {
    /** The ids of what was put on, each under the slot that it had then. `wornBy` tells what is worn now. */
    slots: z.record(z.string(), z.string()).default({}),
    /** The ids of what was forced into a slot that it does not fit. */
    misfits: z.array(z.string()).optional(),
  },
  internal: ["slots", "misfits"],
  listen(on) {
    on(Moved, (self, { thing, from, to }) => {
      // It may have gone no further than a pouch that is part of the wearer.
      if (from === self.thing && (to !== from || holderOf(thing) !== to)) takeOff(from, thing);
    });
    on(PlacedWorn, ({ thing }, { item, worn }) => {
      if (worn === true) putOn(thing, item);
      else forceOn(thing, item, worn);
    });
  },
  updated: ({ thing }) => thing.publish(Altered, { thing }),
});

/** What it wears, by slot. */
export function wornBy(wearer: Thing): Map<string, Thing> {
  // In the order carried, which unlike the order of stored keys is the same after a restart.
  return new Map([...outfitOf(wearer)].sort(([, a], [, b]) => a.node.position - b.node.position));
}

/** The slots that a Thing fits, its usual one first. */
export function slotsFor(item: Thing): readonly string[] {
  const wearable = item.find(Wearable)?.state;
  return wearable ? [wearable.slot, ...(wearable.or ?? [])] : [];
}

/** The slot that a Thing is worn in, if it is worn. */
export function slotOf(item: Thing): string | undefined {
  const wearer = item.parent;
  const slots = wearer?.find(Equipped)?.state.slots;
  if (!wearer || !slots) return undefined;
  const putOnIn = Object.keys(slots).find((slot) => slots[slot] === item.id);
  if (putOnIn === undefined || staysIn(wearer, item, putOnIn)) return putOnIn;
  return [...outfitOf(wearer)].find(([, worn]) => worn === item)?.[0];
}

/** Is it worn or wielded by whoever holds it? */
export function isWorn(item: Thing): boolean {
  return slotOf(item) !== undefined;
}

/**
 * Wears a carried Thing in the first of its slots that is free, unless `Wearing` is cancelled. A `place`
 * such as "finger" narrows the choice to `finger`, `finger.2` and so on.
 * @returns the reason, if it cannot be worn.
 */
export function putOn(wearer: Thing, item: Thing, place?: string): string | undefined {
  const slots = slotsFor(item).filter((slot) => [undefined, slot, placeOf(slot)].includes(place));
  const because = (message: Message): string => asReason(wearer.world, message);
  const cannot = (): string => because(wearSays.cannot({ item: the(item) }));
  const worn = wornBy(wearer);
  const slot = slots.find((each) => !worn.has(each)) ?? slots[0];
  if (!wearer.has(Equipped) || slot === undefined || item.parent !== wearer) return cannot();

  if (isWorn(item)) return because(wearSays.already({ item: the(item) }));
  const occupant = worn.get(slot);
  if (occupant)
    return canSee(wearer, occupant)
      ? because(wearSays.removeFirst({ item: the(occupant) }))
      : cannot();
  const needs = item.require(Wearable).state.needs ?? ownValue(PART_FOR_SLOT, placeOf(slot));
  if (needs !== undefined && lacksPart(wearer, needs))
    return because(wearSays.lacksPart({ part: partWords(item.world, needs), item: the(item) }));

  const refusal = wearer.world.events.request(Wearing, { actor: wearer, item }, [item, wearer]);
  if (refusal === undefined) forceOn(wearer, item, slot);
  return refusal;
}

/**
 * Puts a carried Thing in a free slot, whether or not it fits there, and asks no one.
 * @returns whether it could.
 */
export function forceOn(wearer: Thing, item: Thing, slot: string): boolean {
  if (!wearer.has(Equipped) || !item.exists || item.parent !== wearer) return false;
  const outfit = outfitOf(wearer);
  if (outfit.has(slot) || isWorn(item)) return false;
  saveOutfit(wearer, outfit.set(slot, item));
  wearer.world.events.publish(Worn, { actor: wearer, item }, [item, wearer]);
  return true;
}

/** Takes an item off, and leaves it carried. It asks no one, and does nothing if the item was not put on. */
export function takeOff(wearer: Thing, item: Thing): void {
  if (!wasPutOn(wearer, item)) return;
  const rest = [...outfitOf(wearer, item)].filter(([, worn]) => worn !== item);
  saveOutfit(wearer, new Map(rest));
}

/** For a wearer whose state has been put back, or what has left them since would be worn as soon as it returned. */
export function forgetUncarried(wearer: Thing): void {
  const equipped = wearer.find(Equipped);
  const slots = Object.entries(equipped?.state.slots ?? {});
  const carried = slots.filter(([, id]) => wearer.world.things.find(id)?.parent === wearer);
  if (carried.length < slots.length) equipped?.update({ slots: Object.fromEntries(carried) });
}

function wasPutOn(wearer: Thing, item: Thing): boolean {
  return Object.values(wearer.find(Equipped)?.state.slots ?? {}).includes(item.id);
}

/**
 * Gives each Thing that was put on the slot that it has now, which a change to its kind may have moved
 * or taken away. Of two that claim one slot, the one that was put on there has it. `leaving` counts
 * as still carried, so that its going does not hand its slot to a rival.
 */
function outfitOf(wearer: Thing, leaving?: Thing): Map<string, Thing> {
  const slots = wearer.find(Equipped)?.state.slots ?? {};
  const outfit = new Map<string, Thing>();
  // Sorted, so that a tie between two that have moved goes the same way after a restart.
  for (const putOnIn of Object.keys(slots).sort()) {
    const item = wearer.world.things.find(slots[putOnIn] ?? "");
    if (!item || (item.parent !== wearer && item !== leaving)) continue;
    const slot = staysIn(wearer, item, putOnIn) ? putOnIn : item.find(Wearable)?.state.slot;
    if (slot !== undefined && (slot === putOnIn || !outfit.has(slot))) outfit.set(slot, item);
  }
  return outfit;
}

function staysIn(wearer: Thing, item: Thing, slot: string): boolean {
  return (
    slotsFor(item).includes(slot) ||
    wearer.find(Equipped)?.state.misfits?.includes(item.id) === true
  );
}

/** Whatever else was put on comes off for good, even if it was only carried, so that it cannot spring back. */
function saveOutfit(wearer: Thing, outfit: ReadonlyMap<string, Thing>): void {
  const { things, events } = wearer.world;
  const equipped = wearer.require(Equipped);
  const before = Object.values(equipped.state.slots);
  const misfits = [...outfit].flatMap(([slot, item]) =>
    slotsFor(item).includes(slot) ? [] : item.id,
  );
  equipped.update({
    slots: Object.fromEntries([...outfit].map(([slot, { id }]) => [slot, id])),
    misfits: misfits.length > 0 ? misfits : undefined,
  });
  const kept = new Set(outfit.values());
  for (const item of before.flatMap((id) => things.find(id) ?? []))
    if (!kept.has(item)) events.publish(Unworn, { actor: wearer, item }, [item, wearer]);
}

/** A wearer with no parts at all has no anatomy to be held to. */
function lacksPart(wearer: Thing, name: string): boolean {
  const parts = allPartsOf(wearer);
  return parts.length > 0 && !parts.some((part) => part.name === name);
}
