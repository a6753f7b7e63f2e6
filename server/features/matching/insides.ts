import type { Part } from "../../engine/core/part.ts";
import { seesAsItIs, visibleTo } from "../../engine/core/perception.ts";
import { defineService } from "../../engine/core/service.ts";
import type { Thing } from "../../engine/core/thing.ts";
import { livePartsOf } from "../../engine/core/whole-thing.ts";
import type { Search } from "./search.ts";

export type ContentsOf = NonNullable<Search["inside"]>;

/** What the matcher needs to know of containers. */
export interface Insides {
  /** What can be taken out of a holder as it is. */
  readonly openContents: ContentsOf;
  /** Finds the holders that a player names, or refuses if there are none or they are shut. */
  readonly findHolders: (typed: string, search: Search) => readonly (Thing | Part)[];
}

export const Insides = defineService(
  (): Insides => ({ openContents: () => [], findHolders: () => [] }),
);

/** What an actor can see in some Things, to any depth, the outermost first. */
export function thingsInside(
  actor: Thing,
  things: readonly Thing[],
  contentsOf: ContentsOf,
): readonly Thing[] {
  const holders = things.filter((thing) => thing.node.childCount > 0 && thing !== actor);
  if (holders.length === 0) return [];
  const held = visibleTo(actor, holders).flatMap((holder) =>
    [holder, ...livePartsOf(holder).filter(() => seesAsItIs(actor, holder))].flatMap(contentsOf),
  );
  return held.concat(thingsInside(actor, held, contentsOf));
}
