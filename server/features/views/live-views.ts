import { commandsOf } from "../../engine/commands/registry.ts";
import type { Listen } from "../../engine/core/events.ts";
import { viewsDiffer } from "../../engine/core/perception.ts";
import type { Thing } from "../../engine/core/thing.ts";
import { Altered, MayLookOtherwise, Moved, Touched } from "../../engine/core/thing-events.ts";
import { Reshared } from "../space/multiple-parents.ts";
import { Room } from "../space/room.ts";
import { forgetVerbsOf } from "./crowd-verbs.ts";
import { forgetKeptStats } from "./kept-stats.ts";
import { reviewInventory, reviewSightOfPack } from "./own-inventory.ts";
import { shareChanges } from "./shared-views.ts";
import { confirmSharing, isSharing, reviewApart } from "./sharing.ts";
import { reviewVerbs } from "./verbs-view.ts";

/** Keeps what clients show beside the text up to date, whatever made the change. */
export function keepViewsLive(on: Listen): void {
  forgetKeptStats(on);
  for (const change of [MayLookOtherwise, Altered])
    on(change, ({ thing }) => {
      forgetVerbsOf(thing);
      followChange(thing);
    });
  on(Touched, ({ thing }) => {
    forgetVerbsOf(thing);
    followSight(thing);
  });
  on(Reshared, ({ place }) => followChange(place));
  on(Moved, ({ thing, from, to }) => {
    if (from) followChange(from);
    if (to) followChange(to);
    if (from && thing.session && !isSharing(from))
      thing.world.beforeTurnEnds(thing, reviewInventory);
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
  followChange(near);
  if (viewsDiffer(near)) forPlayedPlaces(near, reviewAllSight);
}

function followChange(thing: Thing): void {
  if (viewsDiffer(thing)) followSight(thing);
  if (commandsOf(thing.world).offered.length > 0) forPlayedPlaces(thing, reviewVerbs);
}

/** A change may have veiled the Thing, what holds it or its room, but nothing else there. */
function followSight(thing: Thing): void {
  const { world, parent } = thing;
  if (isPlayedIn(thing)) world.beforeTurnEnds(thing, reviewSight);
  if (thing.has(Room)) return;
  if (parent?.session) world.beforeTurnEnds(parent, reviewInventory);
  if (thing.session) world.beforeTurnEnds(thing, reviewSightOfPack);
  for (const place of thing.parents) {
    if (isPlayedIn(place)) world.beforeTurnEnds(thing, reviewSightOf);
    followSight(place);
  }
}

function reviewSightOf(thing: Thing): void {
  for (const place of thing.parents) if (isPlayedIn(place)) confirmSharing(place, [thing]);
}

function reviewSight(place: Thing): void {
  if (confirmSharing(place, [])) return;
  place.world.beforeTurnEnds(place, reviewApart);
  if (commandsOf(place.world).offered.length > 0) place.world.beforeTurnEnds(place, reviewVerbs);
}

function reviewAllSight(place: Thing): void {
  if (confirmSharing(place)) place.world.things.playedIn(place).forEach(reviewSightOfPack);
  reviewSight(place);
}

function forPlayedPlaces(near: Thing, review: (place: Thing) => void): void {
  if (isPlayedIn(near)) near.world.beforeTurnEnds(near, review);
  if (!near.has(Room)) for (const parent of near.parents) forPlayedPlaces(parent, review);
}

function isPlayedIn(place: Thing): boolean {
  return place.world.things.playedIn(place).length > 0;
}
