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
  const gone = new Map(before.views.map((view) => [view.id, view]));
  const added = views.filter((view) => !equal(view, gone.get(view.id)));
  for (const { id } of views) gone.delete(id);
  if (added.length + gone.size === 0 && more === before.more) return undefined;
  return { type: "contents", added, removed: [...gone.keys()], more };
}
