import type { Style, ThingView } from "hearthwild/protocol";
import type { Thing } from "../../engine/core/thing.ts";
import { hasProperty } from "../../engine/kinds/properties.ts";
import { Npc } from "./npc.ts";
import { Player } from "./player.ts";

export function categoryOf(thing: Thing): ThingView["category"] {
  if (thing.has(Player)) return "player";
  if (thing.has(Npc)) return "npc";
  return hasProperty(thing, "portable") ? "item" : "fixture";
}

export function isCharacter(thing: Thing): boolean {
  return thing.has(Player) || thing.has(Npc);
}

export function nameStyleOf(thing: Thing): Style {
  if (thing.has(Player)) return "player";
  return thing.has(Npc) ? "npc" : "item";
}
