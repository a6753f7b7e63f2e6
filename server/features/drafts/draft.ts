import { defineBehavior } from "../../engine/core/behavior-type.ts";
import { type Listen, withDescendants } from "../../engine/core/events.ts";
import type { Thing } from "../../engine/core/thing.ts";
import { Adding, Moved, Relocated, Removing, Unshelved } from "../../engine/core/thing-events.ts";
import { the } from "../../engine/text/the.ts";
import { startRoom } from "../blueprint/current-blueprint.ts";
import { isCharacter } from "../characters/category.ts";
import { playersInWorld } from "../characters/find-player.ts";
import { Player, playerHolding } from "../characters/player.ts";
import { hasRole } from "../characters/roles.ts";
import {
  draftOf,
  endsWithDraft,
  endWithDraft,
  isDrafted,
  setDrafted,
} from "../space/draft-marks.ts";
import { roomOf } from "../space/room.ts";
import { move } from "../travel/move.ts";
import { draftSays } from "./draft-sentences.ts";
import { beginVisit, endVisit, mustStay } from "./draft-visits.ts";

export const Draft = defineBehavior({
  name: "draft",
  internal: true,
  listen(on) {
    on(Adding, (_self, { thing, from, to, cancel }) => {
      if (isCharacter(thing) && from?.area !== to.area && !admits(to, thing))
        cancel(draftSays.notOpen());
    });
    on(Removing, ({ thing: area }, { thing, to, cancel }) => {
      const [own] = to.area === area ? [] : mustStay(thing);
      if (own) cancel(draftSays.cannotLeave({ thing: the(own) }));
    });
  },
  // Someone may have lost their role while inside.
  tick: ({ thing }) => showOut(thing),
});

export function admits(place: Thing, character: Thing): boolean {
  return !place.area?.has(Draft) || hasRole(character, "builder");
}

/** Sees to an area that has become a draft, or has been opened. */
export function settleDraft(area: Thing): void {
  const isDraft = area.has(Draft);
  if (isDraft !== isDrafted(area)) {
    if (isDraft) showOut(area);
    else clearForOpening(area);
    for (const thing of withDescendants([area]))
      setDrafted(thing, isDraft && !playerHolding(thing));
  }
  if (isDraft) for (const player of playersIn(area)) beginVisit(player);
}

/** Covers the moves that ask nobody too, such as logging out and respawning. */
export function keepDraftsSealed(on: Listen): void {
  // Early, so that what a room does to a player who arrives counts on that room's side of the border.
  on(Relocated, ({ thing, from }) => {
    if (thing.has(Player)) crossBorder(thing, from);
  });
  // Its area may have been opened, or closed, while it was on the shelf.
  on(Unshelved, ({ thing }) => {
    if (!draftOf(thing) && endsWithDraft(thing)) thing.world.beforeTurnEnds(thing, end);
    if (!playerHolding(thing)) setDrafted(thing, draftOf(thing) !== undefined);
  });
  on(Moved, ({ thing, from, to }) => {
    if (!to || thing.has(Player)) return;
    if (from) return crossBorder(thing, from);
    if (!draftOf(thing)) return;
    setDrafted(thing, true);
    if (playerHolding(thing)) endWithDraft(thing);
  });
}

function crossBorder(thing: Thing, from: Thing | undefined): void {
  const [left, entered] = [from && draftOf(from), draftOf(thing)];
  if (left === entered) return;
  if (from && left) endVisit(thing, roomOf(from) ?? from);
  if (entered) beginVisit(thing);
}

function clearForOpening(area: Thing): void {
  for (const player of playersIn(area)) endVisit(player, roomOf(player) ?? area);
  for (const thing of withDescendants([area]).filter(endsWithDraft).reverse()) end(thing);
}

function end(thing: Thing): void {
  const { parent } = thing;
  if (parent) for (const inside of thing.children) inside.placeIn(parent);
  thing.destroy();
}

function playersIn(area: Thing): Thing[] {
  return playersInWorld(area.world).filter((player) => player.area === area);
}

function showOut(area: Thing): void {
  for (const player of playersIn(area)) {
    if (admits(area, player)) continue;
    player.tell(draftSays.closed(), "system");
    move(player, startRoom(area.world), { force: true });
  }
}

/** What is in a draft can do nothing to someone who has left it, as by an earlier `teleport`. */
export function staysInDraft(self: Thing, actor: Thing): boolean {
  const draft = draftOf(self);
  return !draft || actor.area === draft;
}
