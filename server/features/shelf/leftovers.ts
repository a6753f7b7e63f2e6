import type { Thing } from "../../engine/core/thing.ts";
import { stockOf } from "../../engine/kinds/create.ts";
import { isStructure } from "../blueprint/placed-things.ts";
import { categoryOf } from "../characters/category.ts";
import { lastHolderOf } from "../characters/last-holder.ts";
import { storedIn } from "../items/storage.ts";
import { Spawned } from "../spawning/spawner.ts";

/** Something that play has left where no definition put it. What is inside goes with it, unless that is another's. */
export interface Leftover {
  readonly thing: Thing;
  /** The player who last had it, if any did. */
  readonly owner: string | undefined;
  /** It was sold or given to what holds it, so it is not plainly theirs any more. */
  readonly isGivenAway: boolean;
}

/** The innermost first, so that each can be taken out before its holder goes. */
export function leftoversIn(holder: Thing, outer?: Leftover, isGivenAway = false): Leftover[] {
  const children = holder.children.filter((child) => child.parent === holder);
  if (children.length === 0) return [];
  const stock = new Set(stockOf(holder).flatMap(({ held }) => held));
  const inReach = new Set(isStructure(holder) ? children : storedIn(holder));
  return children.flatMap((thing) => {
    const isKept = isGivenAway || !inReach.has(thing);
    const owner = lastHolderOf(thing);
    const isLoose = !isKept && thing.origin === undefined && !stock.has(thing) && isGoods(thing);
    const isApart = owner === undefined ? isLoose && !outer : owner !== outer?.owner;
    const leftover = isApart ? { thing, owner, isGivenAway: isKept } : undefined;
    return [...leftoversIn(thing, leftover ?? outer, isKept), ...(leftover ? [leftover] : [])];
  });
}

/** As `leftoversIn`, but a Thing that a player has had is a leftover itself. */
export function leftoversOf(root: Thing): Leftover[] {
  const owner = lastHolderOf(root);
  if (owner === undefined) return leftoversIn(root);
  const leftover = { thing: root, owner, isGivenAway: false };
  return [...leftoversIn(root, leftover), leftover];
}

export function ownersOf(leftovers: readonly Leftover[]): string[] {
  return [...new Set(leftovers.flatMap(({ owner }) => owner ?? []))].sort();
}

function isGoods(thing: Thing): boolean {
  return categoryOf(thing) === "item" && !thing.has(Spawned);
}
