import type { ThingView } from "hearthwild/protocol";
import type { Thing } from "../../engine/core/thing.ts";
import { hasProperty } from "../../engine/kinds/properties.ts";
import { Npc } from "./npc.ts";
import { Player } from "./player.ts";

export function categoryOf(thing: Thing): ThingView["category"] {
  const style = nameStyleOf(thing);
  return style === "item" && !hasProperty(thing, "portable") ? "fixture" : style;
}

/** Is it a player or an NPC? */
export function isCharacter(thing: Thing): boolean {
  return thing.has(Player) || thing.has(Npc);
}

export function nameStyleOf(thing: Thing): "player" | "npc" | "item" {
  if (thing.has(Player)) return "player";
  return thing.has(Npc) ? "npc" : "item";
}
