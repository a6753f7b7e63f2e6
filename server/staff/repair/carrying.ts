import { refuse } from "../../engine/core/refusal.ts";
import type { Thing } from "../../engine/core/thing.ts";
import { capitalized } from "../../engine/words/english.ts";
import { categoryOf } from "../../features/characters/category.ts";
import { playerHolding, usernameOf } from "../../features/characters/player.ts";

export function requirePortable(thing: Thing): void {
  if (categoryOf(thing) !== "item") refuse(`${capitalized(thing.name)} cannot be carried.`);
}

/** No limit stops a repair, or a full pack would. The player is then left to make room. */
export function warnIfOverloaded(admin: Thing, holder: Thing): void {
  const player = playerHolding(holder);
  const { carriedThings } = admin.world.limits;
  if (player && player.node.size - 1 > carriedThings)
    admin.tell(
      `${usernameOf(player)} now carries more than ${carriedThings} things, and can pick up nothing before dropping some.`,
    );
}

/** The game's code knows what `createApart` has made by its id, and counts on finding it as it was left. */
export function requirePlaced(thing: Thing): void {
  if (!thing.parent)
    refuse(
      `The game keeps ${thing.name} apart. Name what it holds, which @examine #${thing.id} lists.`,
    );
}
