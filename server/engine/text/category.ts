import type { ThingView } from "hearthwild/protocol";
import type { Thing } from "../core/thing.ts";
import { hasProperty } from "../kinds/properties.ts";
import { Npc } from "../players/npc.ts";
import { Player } from "../players/player.ts";

export function categoryOf(thing: Thing): ThingView["category"] {
  if (thing.has(Player)) return "player";
  if (thing.has(Npc)) return "npc";
  return hasProperty(thing, "portable") ? "item" : "fixture";
}

export function isCharacter(thing: Thing): boolean {
  return thing.has(Player) || thing.has(Npc);
}
