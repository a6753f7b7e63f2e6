import { defineBehavior, refuse, type Thing, z } from "hearthwild";
import { refuseAcrossDrafts } from "./draft-payments.ts";

export const Purse = defineBehavior({
  name: "purse",
  summary: "Carries gold",
  state: { gold: z.int().min(0).default(0) },
});

export function goldOf(thing: Thing): number {
  return thing.find(Purse)?.state.gold ?? 0;
}

export function hasRoomFor(thing: Thing, gold: number): boolean {
  return thing.has(Purse) && Number.isSafeInteger(goldOf(thing) + gold);
}

/** Refuses the command if the purse cannot hold it. */
export function addGold(thing: Thing, gold: number): void {
  const purse = thing.require(Purse, "There is no purse to put the gold in.");
  if (!hasRoomFor(thing, gold)) refuse("There is no room for that much gold.");
  refuseAcrossDrafts(thing, "payee");
  purse.update({ gold: goldOf(thing) + gold });
}

/** Refuses the command if there is too little. */
export function takeGold(thing: Thing, gold: number): void {
  const held = goldOf(thing);
  if (held < gold) refuse(held === 0 ? "You have no gold." : `You have only ${held} gold.`);
  refuseAcrossDrafts(thing, "payer");
  thing.find(Purse)?.update({ gold: held - gold });
}
