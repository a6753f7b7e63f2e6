import { filterAlike } from "../../engine/core/alike.ts";
import { hasVeil, isVeiled, viewsDiffer } from "../../engine/core/perception.ts";
import { defineService } from "../../engine/core/service.ts";
import type { Thing } from "../../engine/core/thing.ts";
import { Exit } from "../space/exit.ts";
import { forgetRoomSent, reviewPanes } from "./own-views.ts";
import { dropSummary, resumeSummary } from "./room-contents.ts";

// The players in a place share their frames for as long as nothing there is veiled. From then on each
// one's panes are worked out apart, until a turn ends with nothing veiled and all of them up to date.

const Apart = defineService(() => new WeakSet<Thing>());

/** Are changes here sent to all alike? */
export function isSharing(place: Thing): boolean {
  return !viewsDiffer(place) || !place.world.use(Apart).has(place);
}

/** As `isSharing`, once it has looked for a veil on the place, and on `things` or else all that are in it. */
export function confirmSharing(place: Thing, things?: readonly Thing[]): boolean {
  if (!viewsDiffer(place)) return true;
  if (!isSharing(place)) return false;
  if (!showsVeil(place, things ?? place.children)) return true;
  setApart(place, true);
  dropSummary(place);
  forgetRoomSent(place.world.things.playedIn(place));
  place.world.beforeTurnEnds(place, reviewApart);
  return false;
}

/** Brings each viewer's panes up to date, and lets them share again if they now can. */
export function reviewApart(place: Thing): void {
  if (isSharing(place)) return;
  reviewPanes(place);
  if (showsVeil(place, place.children)) return;
  setApart(place, false);
  resumeSummary(place);
}

function showsVeil(place: Thing, things: readonly Thing[]): boolean {
  if (isVeiled(place)) return true;
  const suspects = filterAlike(things, (thing) => thing.has(Exit) || hasVeil(thing));
  return suspects.some((thing) => hasVeil(thing) || thing.children.some(hasVeil));
}

function setApart(place: Thing, isApart: boolean): void {
  const apart = place.world.use(Apart);
  place.world.journal.onRollback(() => (isApart ? apart.delete(place) : apart.add(place)));
  if (isApart) apart.add(place);
  else apart.delete(place);
}
