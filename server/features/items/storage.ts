import type { Listen } from "../../engine/core/events.ts";
import { ownerOf, Part } from "../../engine/core/part.ts";
import type { ThingRow } from "../../engine/core/store.ts";
import { Custody, type Values } from "../../engine/core/template.ts";
import type { Thing } from "../../engine/core/thing.ts";
import { Loaded, Moved, Relocated } from "../../engine/core/thing-events.ts";
import { livePartsOf } from "../../engine/core/whole-thing.ts";
import { isCharacter } from "../characters/category.ts";
import { Player } from "../characters/player.ts";
import { contentsOfPart, holderOf } from "./compartments.ts";
import { Container } from "./container.ts";
import { keepingWeights } from "./weight.ts";

/** The key in `Custody` of the id of the container that a Thing was put or made in. */
const STORED_IN = "storedIn";

/**
 * What can be seen in a Thing or a part and taken out of it, unless it is shut: all that a container
 * holds, and what was stored in something that has since stopped being one.
 */
export function contentsInReach(holder: Thing | Part): readonly Thing[] {
  if (holder instanceof Part) return holder.has(Container) ? contentsOfPart(holder) : [];
  const stored = storedIn(holder);
  return livePartsOf(holder).length > 0
    ? stored.filter((child) => !isInCompartment(child))
    : stored;
}

function isInCompartment(thing: Thing): boolean {
  const holder = holderOf(thing);
  return holder instanceof Part && holder.has(Container);
}

/** What is in reach in a Thing, or in any of its parts. */
export function storedIn(holder: Thing): readonly Thing[] {
  if (holder.has(Container)) return holder.children;
  if (holder.has(Player)) return [];
  // Its kind is gone, so there is no telling whether it was a container.
  if (holder.template.lineage.size === 0 && !isCharacter(holder)) return holder.children;
  return holder.children.filter((child) => isStoredIn(child, holder));
}

/** Is there anything to look into, if only an empty container? */
export function hasInside(holder: Thing | Part): boolean {
  return (
    holder.has(Container) ||
    (ownerOf(holder).node.childCount > 0 && contentsInReach(holder).length > 0)
  );
}

/** Notes that a Thing which lies in a container is stored there. It writes nothing to any other, nor twice. */
export function noteStorage(thing: Thing): void {
  const { parent, state } = thing;
  if (parent?.has(Container) && state.status === "stored") setStorage(thing, parent);
}

/** Is the Thing of this row noted as stored in its parent? */
export function isStoredInParent({ own, parent }: Pick<ThingRow, "own" | "parent">): boolean {
  return (own as Values)[Custody.name]?.[STORED_IN] === parent;
}

export function followStorage(on: Listen): void {
  on(Relocated, ({ thing, from }) => {
    const { parent } = thing;
    // One that has only left the world may be put back where it was.
    if (!parent || isStoredIn(thing, parent)) return;
    // What falls out of a stored pouch must stay in reach, as the pouch was.
    const isSpilled = from?.parent === parent && isStoredIn(from, parent);
    setStorage(thing, isSpilled || parent.has(Container) ? parent : undefined);
  });
  // Release 0.1.0 made no such notes.
  on(Loaded, ({ things }) => things.forEach(noteStorage));
  on(Moved, ({ thing, from }) => {
    if (!from) noteStorage(thing);
  });
}

function isStoredIn(thing: Thing, holder: Thing): boolean {
  return thing.read(Custody, STORED_IN) === holder.id;
}

export function setStorage(thing: Thing, holder: Thing | undefined): void {
  if (thing.read(Custody, STORED_IN) !== holder?.id)
    keepingWeights(thing.world, () => thing.write(Custody, STORED_IN, holder?.id));
}
