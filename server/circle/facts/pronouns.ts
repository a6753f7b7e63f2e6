import { flagValue, Player, type Thing } from "hearthwild";

const PRONOUNS = ["he", "she", "it", "they"] as const;

/** By the flag `pronouns`. */
export function pronounOf(thing: Thing): (typeof PRONOUNS)[number] {
  const chosen = PRONOUNS.find((each) => each === flagValue(thing, "pronouns"));
  return chosen ?? (thing.has(Player) ? "they" : "it");
}
