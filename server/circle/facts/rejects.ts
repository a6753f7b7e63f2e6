import { Player, type Thing } from "hearthwild";
import { leaningOf } from "./alignment.ts";
import { hasBit } from "./facts.ts";
import { Heroes } from "./heroes.ts";

// Not for players: these are the names that `Heroes` gives.
const AGAINST_CLASS = {
  "Magic User": "ANTI_MAGE",
  Cleric: "ANTI_CLERIC",
  Thief: "ANTI_THIEF",
  Warrior: "ANTI_WARRIOR",
} as const;

/** Does one of an item's ANTI_ flags keep someone from wearing it? Mobiles have no class. */
export function rejects(item: Thing, wearer: Thing): boolean {
  if (hasBit(item, `ANTI_${leaningOf(wearer)}`)) return true;
  const isChoosy = Object.values(AGAINST_CLASS).some((flag) => hasBit(item, flag));
  if (!isChoosy || !wearer.has(Player)) return false;
  return hasBit(item, AGAINST_CLASS[wearer.world.use(Heroes).classOf(wearer)]);
}
