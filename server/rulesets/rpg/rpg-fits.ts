import { hasProperty, hasRole, Player, type Thing, type VerbFit } from "hearthwild";
import { Combatant, isProtected } from "./body/combatant.ts";
import { PlayersMayFight } from "./combat/engage.ts";
import { hasSpoils } from "./death/corpse.ts";
import { Consumable } from "./items/consumable.ts";

export const combatFits: Readonly<Record<string, VerbFit>> = {
  kill: isFairGame,
  loot: hasSpoils,
};

export const consumeFits: Readonly<Record<string, VerbFit>> = {
  eat: (thing) => wayToConsume(thing) === "eat",
  drink: (thing) => wayToConsume(thing) === "drink",
  // To use food is to eat it, which says more.
  use: (thing, soFar) => (thing.has(Consumable) ? wayToConsume(thing) === "use" : soFar),
};

function isFairGame(thing: Thing): boolean {
  const { world, parent } = thing;
  if (!thing.has(Combatant) || isProtected(thing)) return false;
  if (thing.has(Player) && (!world.use(PlayersMayFight) || hasRole(thing, "builder"))) return false;
  return parent !== undefined && !parent.has(Player) && !hasProperty(parent, "peaceful");
}

function wayToConsume(thing: Thing): "eat" | "drink" | "use" | undefined {
  const verb = thing.find(Consumable)?.state.verb;
  return verb && thing.parent?.has(Player) ? verb : undefined;
}
