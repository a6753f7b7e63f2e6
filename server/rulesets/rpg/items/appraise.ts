import { Bonus, Examined, type Listen, signed, styled, type Thing } from "hearthwild";
import { Consumable } from "./consumable.ts";
import { Armor, Weapon } from "./weapons-and-armor.ts";

/** What an item does, in a few words: "1d6 damage, +1 strength". Empty if it does nothing. */
export function appraise(item: Thing): string {
  const weapon = item.find(Weapon)?.state;
  const armor = item.find(Armor)?.state;
  const consumable = item.find(Consumable)?.state;
  const bonuses = Object.entries(item.find(Bonus)?.state.stats ?? {});
  return [
    weapon && `${weapon.damage} damage`,
    weapon?.accuracy && `${signed(weapon.accuracy)} accuracy`,
    armor && `${signed(armor.bonus)} armor`,
    ...bonuses.map(([stat, amount]) => `${signed(amount)} ${stat}`),
    ...Object.entries(consumable?.restores ?? {}).map(([pool, dice]) => `restores ${dice} ${pool}`),
    consumable?.effect && `effect: ${consumable.effect}`,
    consumable?.cures && "cures ills",
  ]
    .filter(Boolean)
    .join(", ");
}

export function appraiseOnLook(on: Listen): void {
  on(Examined, ({ actor, thing }) => {
    const uses = thing.is("item") ? appraise(thing) : "";
    if (uses !== "") actor.tell([styled("muted", `(${uses})`)]);
  });
}
