import { Commanding } from "../../engine/commands/run-command.ts";
import { type Listen, withDescendants } from "../../engine/core/events.ts";
import type { Thing } from "../../engine/core/thing.ts";
import { Moved, Relocated, Shelved, Unshelved } from "../../engine/core/thing-events.ts";
import { BalanceChanged } from "../../features/characters/currency.ts";
import { lastHolderOf } from "../../features/characters/last-holder.ts";
import { Npc } from "../../features/characters/npc.ts";
import { Player, playerHolding } from "../../features/characters/player.ts";
import { isInNewInstance } from "../../features/instances/makers.ts";
import { isOwn } from "../../features/instances/own-things.ts";
import { Received } from "../../features/items/item-events.ts";
import { Exit } from "../../features/space/exit.ts";
import { Area, Room, roomOf } from "../../features/space/room.ts";
import { HandedOut } from "../../features/spawning/hand-out.ts";
import type { Item } from "./entries.ts";
import { holderFor, THE_SHELF } from "./holders.ts";
import { noteGain, noteHeap, noteShelvedSum, sumIn } from "./note-sums.ts";
import { causeOf, noteCause, notesOf, type Track } from "./turn-notes.ts";
import { beginNotes, isOn } from "./write-turn.ts";

/** Notes what changes hands, for as long as a turn runs. */
export function watchThings(on: Listen): void {
  on(Commanding, ({ actor, command }) => {
    if (actor.has(Player)) noteCause(actor, command.name);
  });
  on(Relocated, ({ thing, from }) => {
    if (!isFollowed(thing, from, thing.parent)) {
      if (from) noteHeap(thing, from, thing.parent, false);
      return;
    }
    if (!from) thing.world.journal.add(notesOf(thing.world).returned, thing);
    noteMove(thing, from, thing.parent);
  });
  on(Moved, ({ thing, from, to }) => {
    if (from || notesOf(thing.world).returned.has(thing)) return;
    if (!isFollowed(thing, from, to)) {
      if (!isAuthored(thing)) noteHeap(thing, from, to, false);
      return;
    }
    // A behavior may have moved it on already.
    const known = notesOf(thing.world).tracks.get(thing);
    noteMove(thing, undefined, to);
    amend(thing, { ...known, isNew: true });
  });
  // It may have been made where no command was typed, as on arrival or late in a fight.
  on(HandedOut, ({ receiver, item, isNew }) => {
    if (!isOn(item.world)) return;
    // Even if nothing moves, since flags may come after their gift.
    beginNotes(receiver);
    const isNoted = notesOf(item.world).tracks.has(item) || sumIn(item) !== undefined;
    if (isNew && !isNoted) noteMove(item, undefined, item.parent);
  });
  on(Shelved, ({ thing, root }) => {
    if (thing !== root || !isFollowed(thing, thing.parent, undefined)) return;
    noteMove(thing, thing.parent, thing.parent);
    amend(thing, { last: THE_SHELF });
    noteShelvedSum(thing, 1);
  });
  on(Unshelved, ({ thing }) => {
    if (!notesOf(thing.world).tracks.get(thing)?.isNew) return;
    amend(thing, { first: THE_SHELF, isNew: false });
    noteShelvedSum(thing, -1);
  });
  on(Received, ({ item }) => amend(item, { isGift: true }));
  on(BalanceChanged, ({ thing, currency, change }) => {
    noteGain(thing, { currency, amount: change }, isWatched(thing));
  });
}

/** Is it with a player, or where one has just typed a command? */
function isWatched(place: Thing | undefined): boolean {
  if (!place) return false;
  const room = causeOf(place.world)?.room;
  return playerHolding(place) !== undefined || (room !== undefined && roomOf(place) === room);
}

/** What the world does among its own Things, as in a reset, leaves no trail. */
function isFollowed(thing: Thing, from: Thing | undefined, to: Thing | undefined): boolean {
  if (thing.has(Player) || !isOn(thing.world)) return false;
  if (thing.has(Npc))
    return (playerHolding(from) ?? playerHolding(to)) !== undefined || (!to && holdsPlayers(thing));
  if ([Room, Area, Exit].some((type) => thing.has(type)) || (from ?? to)?.has(Exit)) return false;
  if (isWatched(from) || isWatched(to)) return true;
  return to ? lastHolderOf(thing) !== undefined : holdsPlayers(thing);
}

/** Whatever ends or is shelved takes along what players have put in it. Their gold may have joined any loose heap. */
function holdsPlayers(thing: Thing): boolean {
  return withDescendants([thing]).some(
    (each) =>
      lastHolderOf(each) !== undefined || (each.origin === undefined && sumIn(each) !== undefined),
  );
}

/** Then it is nobody's payment. */
function isAuthored(thing: Thing): boolean {
  return thing.origin !== undefined || (isOwn(thing) && isInNewInstance(thing));
}

function noteMove(thing: Thing, from: Thing | undefined, to: Thing | undefined): void {
  const place = to ?? from;
  if (!place) return;
  const { tracks } = beginNotes(place);
  const known = tracks.get(thing);
  const isSum = sumIn(thing) !== undefined;
  const items: Item[] = [{ id: thing.id, name: thing.name, isSum }];
  if (thing.node.childCount > 0)
    for (const { id, name } of withDescendants(thing.children))
      items.push({ id, name, isInside: true });
  thing.world.journal.put(tracks, thing, {
    items,
    first: known?.first ?? holderFor(from ?? place),
    last: to || !known ? holderFor(place) : known.last,
    isNew: known ? known.isNew : !from,
    isGift: known?.isGift,
  });
  if (isSum) noteHeap(thing, from, to, true);
}

function amend(thing: Thing, changes: Partial<Track>): void {
  const { tracks } = notesOf(thing.world);
  const track = tracks.get(thing);
  if (track) thing.world.journal.put(tracks, thing, { ...track, ...changes });
}
