import { commandsOf } from "../../engine/commands/registry.ts";
import type { Listen } from "../../engine/core/events.ts";
import { viewsDiffer } from "../../engine/core/perception.ts";
import type { Thing } from "../../engine/core/thing.ts";
import { Altered, MayLookOtherwise, Moved } from "../../engine/core/thing-events.ts";
import { Reshared } from "../space/multiple-parents.ts";
import { Room } from "../space/room.ts";
import { forgetVerbsOf } from "./crowd-verbs.ts";
import { reviewPanes } from "./own-views.ts";
import { shareChanges } from "./shared-views.ts";
import { reviewVerbs } from "./verbs-view.ts";

/** Keeps what clients show beside the text up to date, whatever made the change. */
export function keepViewsLive(on: Listen): void {
  for (const change of [MayLookOtherwise, Altered])
    on(change, ({ thing }) => {
      forgetVerbsOf(thing);
      refreshViews(thing);
    });
  on(Reshared, ({ place }) => refreshViews(place));
  on(Moved, ({ from, to }) => {
    if (from) refreshViews(from);
    if (to) refreshViews(to);
  });
  shareChanges(on);
}

/**
 * Brings the panes of all in a room, or around a Thing, up to date with what they see. Any change in the
 * room does this by itself, so call it when sight depends on something else, such as the hour.
 *
 * @example
 * ```ts
 * for (const player of playersInWorld(world)) refreshViews(player);
 * ```
 */
export function refreshViews(near: Thing): void {
  const { world } = near;
  const [panesDiffer, verbsDiffer] = [viewsDiffer(near), commandsOf(world).offered.length > 0];
  if (!panesDiffer && !verbsDiffer) return;
  if (world.things.playedIn(near).length > 0) {
    if (panesDiffer) world.beforeTurnEnds(near, reviewPanes);
    if (verbsDiffer) world.beforeTurnEnds(near, reviewVerbs);
  }
  if (!near.has(Room)) near.parents.forEach(refreshViews);
}
