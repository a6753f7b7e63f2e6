import { ownerOf, type Part } from "../../engine/core/part.ts";
import { refuse } from "../../engine/core/refusal.ts";
import type { Thing } from "../../engine/core/thing.ts";
import { meantPart } from "../matching/find-part.ts";
import type { Insides } from "../matching/insides.ts";
import { labelOf } from "../matching/labels.ts";
import { findMany, findOne } from "../matching/matcher.ts";
import type { Search } from "../matching/search.ts";
import { withinReach } from "../matching/searches.ts";
import { containerSays } from "./carrying-sentences.ts";
import { Container, isFull } from "./container.ts";
import { isShut, lidOn, whyShut } from "./lockable.ts";
import { contentsInReach, hasInside } from "./storage.ts";

type Test = (holder: Thing | Part) => boolean;

const isContainer: Test = (holder) => holder.has(Container);
const isOpen: Test = (holder) => !isShut(holder);

/**
 * What can be taken out of a Thing or a part as it is, which is nothing if it is shut. As a search's
 * `inside`, it lets a command reach into containers.
 *
 * @example
 * ```ts
 * const thing = findOne(args, { ...withinReach(actor), inside: openContents });
 * ```
 */
export function openContents(holder: Thing | Part): readonly Thing[] {
  return isShut(holder) ? [] : contentsInReach(holder);
}

/** Searches for a container within reach, and prefers an open one. */
export function containers(actor: Thing, canActOn = isContainer): Search {
  return { ...withinReach(actor), canActOn, prefer: [isOpen], inside: openContents };
}

/** Finds the container within reach that a player means, which is a whole Thing. Refuses if there is none, or it is shut. */
export function findOpenContainer(actor: Thing, typed: string): Thing {
  return ifOpen(findOne(typed, containers(actor)), isContainer);
}

/** As `findOpenContainer`, for taking things out, so it also finds a part, or whatever has `contentsInReach`. */
export function findOpenHolder(actor: Thing, typed: string): Thing | Part {
  return ifOpen(meantPart(actor, typed) ?? findOne(typed, containers(actor, hasInside)), hasInside);
}

/** As `findOpenContainer`, but it also finds a part. It prefers one that has room, and is none of the items. */
export function findPlaceToPut(actor: Thing, typed: string, items: readonly Thing[]): Thing | Part {
  const moving = new Set(items);
  const prefer = [(each: Thing) => !moving.has(each), isOpen, (each: Thing) => !isFull(each)];
  return ifOpen(
    meantPart(actor, typed) ?? findOne(typed, { ...containers(actor), prefer }),
    isContainer,
  );
}

export const insides: Insides = {
  openContents,
  findHolders(typed, search) {
    const { actor, inside = openContents, prefer = [] } = search;
    const canActOn: Test = (holder) =>
      hasInside(holder) || (ownerOf(holder).node.childCount > 0 && inside(holder).length > 0);
    const part = meantPart(actor, typed, inside);
    const holders = part
      ? [part]
      : findMany(typed, { ...search, canActOn, prefer: [...prefer, isOpen] });
    // With nothing to be had from any of them, the first says why.
    if (holders[0] && holders.every((holder) => inside(holder).length === 0))
      ifOpen(holders[0], hasInside);
    return holders;
  },
};

function ifOpen<Holder extends Thing | Part>(holder: Holder, holds: Test): Holder {
  if (!holds(holder)) refuse(containerSays.notOne({ thing: labelOf(holder) }));
  const lid = lidOn(holder);
  return lid ? refuse(whyShut(lid)) : holder;
}
