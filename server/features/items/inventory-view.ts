import type { InventoryEvent } from "hearthwild/protocol";
import { namesDiffer, visibleTo } from "../../engine/core/perception.ts";
import { plainWords, readerOf } from "../../engine/core/readers.ts";
import type { Thing } from "../../engine/core/thing.ts";
import { slotOf, Wearable } from "./equipment.ts";
import { slotLabel } from "./equipment-sentences.ts";
import { verbsFitting, verbsInDisguise } from "./fitting-verbs.ts";
import { listingOf } from "./listing.ts";

export function inventoryEvent(holder: Thing): InventoryEvent {
  const reader = readerOf(namesDiffer(holder, holder.children) ? holder : holder.world);
  const { entries, more } = listingOf(visibleTo(holder, holder.children), reader);
  const items = entries.map(({ thing: item, name, count }) => {
    const wornIn = slotOf(item);
    const slot = wornIn ?? item.find(Wearable)?.state.slot;
    return {
      id: item.id,
      name,
      worn: wornIn !== undefined,
      slot: slot && plainWords(holder, slotLabel(slot)),
      verbs: name === item.name ? verbsFitting(item) : verbsInDisguise(item),
      count: count > 1 ? count : undefined,
    };
  });
  return { type: "inventory", items, more: more || undefined };
}
