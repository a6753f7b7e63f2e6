import type { Listen } from "../../engine/core/events.ts";
import type { Part } from "../../engine/core/part.ts";
import { defineService } from "../../engine/core/service.ts";
import type { Thing } from "../../engine/core/thing.ts";
import { Adding, Relocated } from "../../engine/core/thing-events.ts";
import { PlacedInPart } from "../../engine/kinds/create.ts";
import type { Message } from "../../engine/words/phrase.ts";
import { compartmentOf, contentsOfPart, notedPathOf, notePath } from "../items/compartments.ts";
import { Container, depthOf, heightOf } from "../items/container.ts";
import { Lockable } from "../items/lockable.ts";
import { setStorage } from "../items/storage.ts";
import { weightOf } from "../items/weight.ts";
import { labelOf } from "../matching/find-part.ts";
import { partSays } from "./part-sentences.ts";

/** The part that each Thing is on its way into. It is empty between calls of `moveIntoPart`. */
const Bound = defineService(() => new Map<Thing, Part>());

/**
 * Is like `moveTo`, for a part that is a container.
 * @returns the reason, if the part is shut or full, or anything else refused.
 *
 * @example
 * ```ts
 * const drawer = partAt(thing, "drawer");
 * if (drawer) moveIntoPart(create("item", room, { name: "a letter" }), drawer);
 * ```
 */
export function moveIntoPart(thing: Thing, part: Part): string | undefined {
  const bound = thing.world.use(Bound);
  bound.set(thing, part);
  try {
    return thing.moveTo(part.owner);
  } finally {
    bound.delete(thing);
  }
}

export function followStowing(on: Listen): void {
  on(Adding, ({ thing, to, cancel }) => {
    const reason = whyNotMoved(thing, to);
    if (reason) cancel(reason);
  });
  on(PlacedInPart, ({ item, part }) => stow(item, part));
  on(Relocated, ({ thing, from }) => {
    const { parent } = thing;
    // One that has only left the world may be put back where it was.
    if (!parent || (!from && notedPathOf(thing) !== undefined)) return;
    const part = thing.world.use(Bound).get(thing);
    // What falls out of a pouch stays in the drawer.
    const spilled = from?.parent === parent ? compartmentOf(from) : undefined;
    stow(thing, (part?.owner === parent ? part : spilled)?.path);
  });
}

/** It also counts as stored in the owner, so that it stays in reach if the part is ever taken away. */
function stow(thing: Thing, path: string | undefined): void {
  notePath(thing, path);
  if (path !== undefined) setStorage(thing, thing.parent);
}

export function whyShutPart(part: Part): Message | undefined {
  const lock = part.find(Lockable)?.state;
  if (lock?.locked) return partSays.locked({ part: labelOf(part) });
  return lock?.closed ? partSays.closed({ part: labelOf(part) }) : undefined;
}

function whyNotMoved(thing: Thing, to: Thing): Message | undefined {
  const target = thing.world.use(Bound).get(thing);
  const [left, entered] = [around(thing), target ? [target, ...around(to)] : around(to)];
  const crossed = [...without(left, entered), ...without(entered, left)];
  return (
    crossed.map(whyShutPart).find(Boolean) ??
    without(entered, left)
      .map((part) => whyNoRoom(part, thing, part === target))
      .find(Boolean)
  );
}

function whyNoRoom(part: Part, thing: Thing, isDirect: boolean): Message | undefined {
  const [limits, held, named] = [
    part.find(Container)?.state,
    contentsOfPart(part),
    { part: labelOf(part) },
  ];
  const { containerDepth: most } = part.world.limits;
  if (!limits) return partSays.noContainer(named);
  if (limits.maxWeight !== undefined && weightOf([...held, thing]) > limits.maxWeight)
    return partSays.tooHeavy(named);
  if (!isDirect) return undefined;
  if (limits.capacity !== undefined && held.length >= limits.capacity) return partSays.full(named);
  const depth = depthOf(part.owner) + around(part.owner).length + 1;
  return depth + heightOf(thing) > most ? partSays.tooDeep({ most }) : undefined;
}

/** The compartments that a Thing is in, however deep. */
function around(thing: Thing): Part[] {
  const parts: Part[] = [];
  for (let inner: Thing | undefined = thing; inner; inner = inner.parent) {
    const part = compartmentOf(inner);
    if (part) parts.push(part);
  }
  return parts;
}

function without(parts: readonly Part[], others: readonly Part[]): Part[] {
  return parts.filter(
    ({ owner, path }) => !others.some((other) => other.owner === owner && other.path === path),
  );
}
