import equal from "fast-deep-equal";
import type { InventoryEvent } from "hearthwild/protocol";
import { veiledAmong, viewsDiffer } from "../../engine/core/perception.ts";
import type { Thing } from "../../engine/core/thing.ts";
import { inventoryEvent } from "../items/inventory-view.ts";
import { lastSent } from "./last-sent.ts";

const inventories = lastSent<{ readonly event: InventoryEvent; readonly wasVeiled: boolean }>();

export function sendInventory(holder: Thing): void {
  const event = inventoryEvent(holder);
  if (viewsDiffer(holder)) inventories.note(holder, { event, wasVeiled: holdsVeiled(holder) });
  holder.send(event);
}

export function reviewInventory(holder: Thing): void {
  if (!holder.session) return;
  const [before, event] = [inventories.to(holder), inventoryEvent(holder)];
  inventories.note(holder, { event, wasVeiled: holdsVeiled(holder) });
  if (!equal(before?.event, event)) holder.send(event);
}

/** For when only their sight may have changed, which matters if something in the pack is veiled, or was. */
export function reviewSightOfPack(holder: Thing): void {
  if (inventories.to(holder)?.wasVeiled || holdsVeiled(holder)) reviewInventory(holder);
}

function holdsVeiled(holder: Thing): boolean {
  return veiledAmong(holder.children).length > 0;
}
