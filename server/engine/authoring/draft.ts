import { defineBehavior } from "../core/behavior-type.ts";
import { type Listen, withDescendants } from "../core/events.ts";
import type { Section } from "../core/template.ts";
import type { Thing } from "../core/thing.ts";
import { Adding, Moved, Removing } from "../core/thing-events.ts";
import { playersInWorld } from "../players/find-player.ts";
import { Player } from "../players/player.ts";
import { hasRole } from "../players/roles.ts";
import { move } from "../space/move.ts";
import { roomOf } from "../space/room.ts";
import { isCharacter } from "../text/category.ts";
import { capitalized, definite } from "../text/english.ts";
import { text, the } from "../text/text.ts";
import { startRoom } from "./blueprint.ts";

/** Marks a draft area and all that is its own: what was in it when it became one, or has been made in it since. */
const Drafted: Section<true> = { name: "draft" };

const isDrafted = (thing: Thing): boolean => thing.read(Drafted, "own") === true;
const setDrafted = (thing: Thing, is: boolean): void =>
  thing.write(Drafted, "own", is || undefined);

export const Draft = defineBehavior({
  name: "draft",
  internal: true,
  listen(on) {
    on(Adding, (_self, { thing, from, to, cancel }) => {
      if (isCharacter(thing) && from?.area !== to.area && !admits(to, thing))
        cancel("That place is still being built, and is not open yet.");
    });
    on(Removing, ({ thing: area }, { thing, to, cancel }) => {
      const own = to.area === area ? undefined : withDescendants([thing]).find(isDrafted);
      if (own)
        cancel(`${capitalized(definite(own.name))} cannot leave this draft area. Drop it first.`);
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
  if (isDraft === isDrafted(area)) return;
  if (isDraft) showOut(area);
  for (const thing of withDescendants([area])) {
    const isPlayers = [thing, ...thing.ancestors].some((each) => each.has(Player));
    setDrafted(thing, isDraft && !isPlayers);
  }
}

/** Covers the moves that ask nobody, such as logging out and respawning. */
export function keepDraftsSealed(on: Listen): void {
  on(Moved, ({ thing, from, to }) => {
    const area = (from ?? to)?.area;
    if (!area?.has(Draft) || thing === area) return;
    if (!from) {
      if (!thing.has(Player)) setDrafted(thing, true);
    } else if (thing.area !== area && (to || thing.has(Player))) {
      leaveBehind(thing, roomOf(from) ?? from);
    }
  });
}

function leaveBehind(traveller: Thing, room: Thing): void {
  // Innermost first, so that what is not the draft's own gets out of each bag that is.
  for (const thing of withDescendants([traveller]).reverse().filter(isDrafted)) {
    const holder = thing.parent;
    if (holder) for (const inside of thing.children) if (!isDrafted(inside)) inside.placeIn(holder);
    if (thing !== traveller && holder && isDrafted(holder)) continue;
    traveller.tell(text`${the(thing)} stays behind, in its draft area.`);
    thing.placeIn(room);
  }
}

function showOut(area: Thing): void {
  for (const player of playersInWorld(area.world)) {
    if (player.area !== area || admits(area, player)) continue;
    player.tell("This area has been closed for building.", "system");
    move(player, startRoom(area.world), { force: true });
  }
}
