import type { Thing } from "../../engine/core/thing.ts";
import { stockOf } from "../../engine/kinds/create.ts";
import { isPlacement } from "../blueprint/origin.ts";
import { categoryOf } from "../characters/category.ts";
import { lastHolderOf } from "../characters/last-holder.ts";
import { contentsInReach } from "../items/storage.ts";
import { Spawned } from "../spawning/spawner.ts";

/** Something that play has left where no definition put it. All that is inside it goes with it. */
export interface Leftover {
  readonly thing: Thing;
  /** The player who last had it, if any did. */
  readonly owner: string | undefined;
  /** It was sold or given to what holds it, so it is not plainly theirs any more. */
  readonly isGivenAway: boolean;
}

export function leftoversIn(holder: Thing, isGivenAway = false): Leftover[] {
  const children = holder.children.filter((child) => child.parent === holder);
  if (children.length === 0) return [];
  const stock = new Set(stockOf(holder).flatMap(({ held }) => held));
  const inReach = new Set(isStructure(holder) ? children : contentsInReach(holder));
  return children.flatMap((thing) => {
    const isKept = isGivenAway || !inReach.has(thing);
    const owner = lastHolderOf(thing);
    const isLoose = !isKept && thing.origin === undefined && !stock.has(thing) && isGoods(thing);
    return owner !== undefined || isLoose
      ? { thing, owner, isGivenAway: isKept }
      : leftoversIn(thing, isKept);
  });
}

/** As `leftoversIn`, but a Thing that a player has had is a leftover itself. */
export function leftoversOf(root: Thing): Leftover[] {
  const owner = lastHolderOf(root);
  return owner === undefined ? leftoversIn(root) : [{ thing: root, owner, isGivenAway: false }];
}

export function ownersOf(leftovers: readonly Leftover[]): string[] {
  return [...new Set(leftovers.flatMap(({ owner }) => owner ?? []))].sort();
}

/** An authored area, room, exit or door. */
export function isStructure({ origin }: Thing): boolean {
  return origin !== undefined && !isPlacement(origin);
}

function isGoods(thing: Thing): boolean {
  return categoryOf(thing) === "item" && !thing.has(Spawned);
}
