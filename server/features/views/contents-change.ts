import equal from "fast-deep-equal";
import type { ContentsEvent, ThingView } from "hearthwild/protocol";

/** A room's contents, as a client has them. */
export interface ShownContents {
  readonly views: readonly ThingView[];
  readonly more: number;
}

/** The event that turns one list into the other, unless they are the same. */
export function contentsChange(
  before: ShownContents,
  { views, more }: ShownContents,
): Required<ContentsEvent> | undefined {
  // Most changes are to one entry, so what is the same at either end is passed over.
  const shorter = Math.min(before.views.length, views.length);
  let [start, end] = [0, 0];
  while (start < shorter && isSame(before.views[start], views[start])) start += 1;
  while (start + end < shorter && isSame(before.views.at(-1 - end), views.at(-1 - end))) end += 1;
  const middleOf = (list: readonly ThingView[]): ThingView[] =>
    list.slice(start, list.length - end);

  const gone = new Map(middleOf(before.views).map((view) => [view.id, view]));
  const added = middleOf(views).filter((view) => !isSame(view, gone.get(view.id)));
  for (const { id } of middleOf(views)) gone.delete(id);
  if (added.length + gone.size === 0 && more === before.more) return undefined;
  return { type: "contents", added, removed: [...gone.keys()], more };
}

function isSame(a: ThingView | undefined, b: ThingView | undefined): boolean {
  if (a === b) return true;
  const isSameThing = a?.id === b?.id && a?.name === b?.name && a?.category === b?.category;
  return isSameThing && a?.count === b?.count && equal(a?.verbs, b?.verbs);
}
