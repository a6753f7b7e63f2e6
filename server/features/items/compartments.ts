import { type Part, partAt } from "../../engine/core/part.ts";
import { Custody } from "../../engine/core/template.ts";
import type { Thing } from "../../engine/core/thing.ts";
import { Container } from "./container.ts";

// A compartment is a part that is a container. What lies in one is a child of the part's owner, with a
// note of the part, so that it is saved, moved and shelved as any other Thing is.

/** The key in `Custody` of the owner's id and the part's path. */
const LIES_IN = "inPart";

/** The part of its holder that a Thing lies in, for as long as that part is a container. */
export function compartmentOf(thing: Thing): Part | undefined {
  const { parent } = thing;
  if (!parent?.template.liveParts && !parent?.state.behaviors.parts) return undefined;
  const path = notedPathOf(thing);
  const part = path === undefined ? undefined : partAt(parent, path);
  return part?.has(Container) ? part : undefined;
}

/** What lies in a part that is a container, such as a desk's drawer. They are among its owner's `children`. */
export function contentsOfPart({ owner, path }: Part): Thing[] {
  return owner.children.filter((child) => child.parent === owner && notedPathOf(child) === path);
}

export function notedPathOf(thing: Thing): string | undefined {
  const [note, prefix] = [thing.read(Custody, LIES_IN), `${thing.parent?.id}/`];
  return typeof note === "string" && note.startsWith(prefix)
    ? note.slice(prefix.length)
    : undefined;
}

export function notePath(thing: Thing, path: string | undefined): void {
  thing.write(Custody, LIES_IN, path && `${thing.parent?.id}/${path}`);
}
