import { z } from "zod";
import { defineBehavior } from "../../engine/core/behavior-type.ts";
import { ownValue } from "../../engine/core/json.ts";
import type { Thing } from "../../engine/core/thing.ts";
import { Altered, Moved } from "../../engine/core/thing-events.ts";
import { PlacedWorn } from "../../engine/kinds/create.ts";
import { allPartsOf } from "../../engine/kinds/part.ts";
import { key } from "../../engine/schema/marks.ts";
import { definite } from "../../engine/text/english.ts";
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
  summary: "Can be worn or wielded",
  state: {
    slot: key.describe(
      "Where it goes, such as head, body, finger or wield. A slot holds one Thing",
    ),
    needs: key.optional().describe("The body part that it needs, if not the slot's usual one"),
  },
});

/** Its Thing can wear things. Change what it wears with `putOn` and `takeOff`. */
export const Equipped = defineBehavior({
  name: "equipped",
  summary: "Can wear things",
  /** From each slot to the id of a carried Thing. */
  state: { slots: z.record(z.string(), z.string()).default({}) },
  internal: ["slots"],
  listen(on) {
    on(Moved, (self, { thing, from, to }) => {
      if (from === self.thing && to !== self.thing) takeOff(self.thing, thing);
    });
    on(PlacedWorn, (self, { item }) => void putOn(self.thing, item));
  },
  updated: ({ thing }) => thing.publish(Altered, { thing }),
});

/** What it wears, by slot. */
export function wornBy(wearer: Thing): Map<string, Thing> {
  const worn: [slot: string, item: Thing][] = [];
  for (const [slot, id] of Object.entries(wearer.find(Equipped)?.state.slots ?? {})) {
    const item = wearer.world.things.find(id);
    if (item?.parent === wearer) worn.push([slot, item]);
  }
  // In the order carried, which unlike the order of stored keys is the same after a restart.
  return new Map(worn.sort(([, a], [, b]) => a.node.position - b.node.position));
}

/** The slot that a Thing is worn in, if it is worn. */
export function slotOf(item: Thing, wearer = item.parent): string | undefined {
  const slots = wearer?.find(Equipped)?.state.slots ?? {};
  return Object.keys(slots).find((slot) => slots[slot] === item.id);
}

/** Is it worn or wielded by whoever holds it? */
export function isWorn(item: Thing): boolean {
  return slotOf(item) !== undefined;
}

/** Wears a carried Thing, unless `Wearing` is cancelled. @returns the reason, if it cannot be worn. */
export function putOn(wearer: Thing, item: Thing): string | undefined {
  const equipped = wearer.find(Equipped);
  const wearable = item.find(Wearable)?.state;
  if (!equipped || !wearable || item.parent !== wearer)
    return `You can't wear ${definite(item.name)}.`;

  const { slot, needs = ownValue(PART_FOR_SLOT, slot) } = wearable;
  if (isWorn(item)) return `You already have ${definite(item.name)} on.`;
  const occupant = wornBy(wearer).get(slot);
  if (occupant) return `Remove ${definite(occupant.name)} first.`;
  if (needs !== undefined && lacksPart(wearer, needs))
    return `You have no ${needs} to wear ${definite(item.name)} on.`;

  const handling = { actor: wearer, item };
  const refusal = wearer.world.events.request(Wearing, handling, [item, wearer]);
  if (refusal !== undefined) return refusal;
  equipped.update({ slots: { ...equipped.state.slots, [slot]: item.id } });
  wearer.world.events.publish(Worn, handling, [item, wearer]);
  return undefined;
}

/** Takes an item off, and leaves it carried. It asks no one, and does nothing if the item is not worn. */
export function takeOff(wearer: Thing, item: Thing): void {
  const equipped = wearer.find(Equipped);
  const slot = slotOf(item, wearer);
  if (!equipped || slot === undefined) return;
  const { [slot]: _freed, ...slots } = equipped.state.slots;
  equipped.update({ slots });
  wearer.world.events.publish(Unworn, { actor: wearer, item }, [item, wearer]);
}

/** A wearer with no parts at all has no anatomy to be held to. */
function lacksPart(wearer: Thing, name: string): boolean {
  const parts = allPartsOf(wearer);
  return parts.length > 0 && !parts.some((part) => part.name === name);
}
