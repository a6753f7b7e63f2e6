import type { InventoryEvent } from "hearthwild/protocol";
import type { Thing } from "../core/thing.ts";
import { slotOf, Wearable } from "../items/equipment.ts";

export function inventoryEvent(holder: Thing): InventoryEvent {
  const items = holder.children.map((item) => {
    const wornIn = slotOf(item);
    return {
      id: item.id,
      name: item.name,
      worn: wornIn !== undefined,
      slot: wornIn ?? item.find(Wearable)?.state.slot,
    };
  });
  return { type: "inventory", items };
}
