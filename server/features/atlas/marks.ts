import equal from "fast-deep-equal";
import type { MarkView } from "hearthwild/protocol";
import type { Listen } from "../../engine/core/events.ts";
import { canSee } from "../../engine/core/perception.ts";
import { nameFor, plainWords } from "../../engine/core/readers.ts";
import { defineService } from "../../engine/core/service.ts";
import type { Thing } from "../../engine/core/thing.ts";
import { Modules } from "../../engine/modules/rules.ts";
import type { MapMark } from "../../engine/modules/view-types.ts";
import { blueprintOf } from "../blueprint/current-blueprint.ts";
import { Connected } from "../players/connecting.ts";
import { Room } from "../space/room.ts";
import { Arrived } from "../space/travel-events.ts";
import { lastSent } from "../views/last-sent.ts";
import { SawAnew } from "../views/own-views.ts";

/** More would hide the map that they are on. */
export const MOST_MARKS = 20;

const Markers = defineService((world) => world.use(Modules).flatMap(({ marks }) => marks ?? []));

/** With the edition of the definitions that they were worked out from. */
const sentMarks = lastSent<
  { readonly marks: readonly MarkView[]; readonly edition: object } | undefined
>();

/** What the game's modules mark for a player, in rooms that they can see. It may have to load those. */
export function marksOf(player: Thing): Required<MapMark>[] {
  const marks = player.world.use(Markers).flatMap((marker) => marker(player));
  if (!marks.every(({ room }) => room?.has?.(Room)))
    throw new TypeError("Each of a module's `marks` needs a `room`, which is a room's Thing.");
  return marks
    .filter(({ room }) => canSee(player, room))
    .slice(0, MOST_MARKS)
    .map(({ room, label, icon = "flag" }) => ({ room, label, icon }));
}

/**
 * Asks the modules' `marks` again, and brings a player's map up to date. That is done at each login
 * too, so it does nothing for someone who is away.
 *
 * @example
 * ```ts
 * setFlag(actor, `camp=${room.id}`);
 * refreshMarks(actor);
 * ```
 */
export function refreshMarks(player: Thing): void {
  const { world } = player;
  if (player.session && world.use(Markers).length > 0) world.beforeTurnEnds(player, sendLater);
}

/** Refreshes a player's marks if one of them is in any of these rooms. */
export function refreshMarksIn(player: Thing, rooms: ReadonlySet<string>): void {
  if (sentMarks.to(player)?.marks.some(({ room }) => rooms.has(room))) refreshMarks(player);
}

export function keepMarks(on: Listen): void {
  on(Connected, ({ player }) => {
    sentMarks.note(player, undefined);
    refreshMarks(player);
  });
  // An edit or a reload may have renamed a room, or moved the start. Asking for everyone at once would load all their homes.
  on(Arrived, ({ mover }) => {
    const sent = mover.session && sentMarks.to(mover);
    if (sent && sent.edition !== blueprintOf(mover.world).edition.value) refreshMarks(mover);
  });
  on(SawAnew, ({ viewer }) => refreshMarks(viewer));
}

/** In a turn of its own, so that no login or death waits for a far room to load, or fails with a module's fault. */
function sendLater(player: Thing): void {
  player.world.afterTurn(({ turn }) => turn(() => sendMarks(player)));
}

function sendMarks(player: Thing): void {
  if (!player.session || !player.exists) return;
  const marks = marksOf(player).map(({ room, label, icon }) => ({
    room: room.id,
    name: nameFor(player, room),
    label: plainWords(player, label),
    icon,
  }));
  if (!equal(sentMarks.to(player)?.marks, marks)) player.send({ type: "marks", marks });
  sentMarks.note(player, { marks, edition: blueprintOf(player.world).edition.value });
}
