import { withDescendants } from "../../engine/core/events.ts";
import type { ValueGroup } from "../../engine/core/template.ts";
import type { Thing } from "../../engine/core/thing.ts";

const Drafted: ValueGroup<true> = { name: "draft" };

/** Is it a draft area, or that area's own: in it when it became one, or made in it since? */
export function isDrafted(thing: Thing): boolean {
  return thing.read(Drafted, "own") === true;
}

export function setDrafted(thing: Thing, is: boolean): void {
  thing.write(Drafted, "own", is || undefined);
}

/** The draft area that a Thing is in, if it is in one. Nothing that happens there should count outside it. */
export function draftOf(thing: Thing): Thing | undefined {
  const { area } = thing;
  return area && isDrafted(area) ? area : undefined;
}

/**
 * If a Thing is in a draft area, it is destroyed when that area is opened, with what it now holds.
 * This is for what is made from a character's state, as coins are from a purse, since leaving restores that state.
 */
export function endWithDraft(thing: Thing): void {
  if (draftOf(thing))
    for (const each of withDescendants([thing])) each.write(Drafted, "ends", true);
}

export function endsWithDraft(thing: Thing): boolean {
  return thing.read(Drafted, "ends") === true;
}

/** Is it a draft area's own, which will still be there when that is opened? */
export function outlastsDraft(thing: Thing): boolean {
  return isDrafted(thing) && !endsWithDraft(thing);
}
