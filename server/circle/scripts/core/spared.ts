import { Player, type Thing } from "hearthwild";
import { isPlayersCorpse } from "hearthwild/rpg";

/** Is it a player or a player's corpse, or does it hold one? No script destroys such a Thing, or carts it off. */
export function isSpared(thing: Thing): boolean {
  return thing.has(Player) || isPlayersCorpse(thing) || thing.children.some(isSpared);
}
