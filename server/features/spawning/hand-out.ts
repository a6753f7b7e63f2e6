import { UndoBinding } from "../../engine/chains/handler.ts";
import { defineEvent, withDescendants } from "../../engine/core/events.ts";
import { defineService } from "../../engine/core/service.ts";
import { needIfSound } from "../../engine/core/set-aside.ts";
import type { Thing } from "../../engine/core/thing.ts";
import type { World } from "../../engine/core/world.ts";
import { libraryOf } from "../../engine/kinds/current-library.ts";
import { announce } from "../../engine/text/announce.ts";
import { the } from "../../engine/text/the.ts";
import { keptFor } from "../characters/kept-for.ts";
import { Player, playerHolding } from "../characters/player.ts";
import { draftOf, isDrafted } from "../space/draft-marks.ts";
import { Room, roomOf } from "../space/room.ts";
import { breed, makeCounted } from "./breed.ts";
import { type Family, isOfFamily, membershipOf } from "./family.ts";
import { spawnSays } from "./spawn-sentences.ts";
import { changeTally, familyFor, mayHaveMore, tallyOf } from "./tally.ts";

/** How often a gift is made again for someone whose earlier ones are all with other players. */
const REPLACEMENTS = 10;

export interface Handout {
  readonly kind: string;
  readonly count: number;
  /** It stands in for the last such gift, which is fetched back if it is still the receiver's. */
  readonly replaces?: boolean;
}

/**
 * The game has a gift for a player, which is not in their hands yet. Only modules hear of it. Publish it for a
 * reward of your own, so that `@restore` leaves the deal standing.
 */
export const HandedOut = defineEvent<{
  readonly receiver: Thing;
  readonly item: Thing;
  /** Otherwise it was made earlier, as one that is fetched back was. */
  readonly isNew: boolean;
}>("handed-out");

/** Runs some work, during which those of these Things that are on the shelf can be found and moved. */
export const ReachingShelf = defineService(
  () =>
    <T>(_world: World, _ids: readonly string[], work: () => T): T =>
      work(),
);

/** Lays a gift at someone's feet, ready to be given. @throws UndoBinding if they may have no more, so that no price is paid for nothing */
export function handOut(giver: Thing, receiver: Thing, handout: Handout): Thing[] {
  const { kind, count, replaces } = handout;
  const { world } = receiver;
  const ground = roomOf(receiver) ?? receiver;
  if (!receiver.has(Player))
    return Array.from({ length: count }).flatMap(() => breed(giver, kind, ground) ?? []);

  const family = familyFor(receiver, kind);
  const lastGiven = (replaces && tallyOf(world, family).lastGiven) || [];
  return world.use(ReachingShelf)(world, lastGiven, () =>
    handToPlayer(receiver, handout, stillTheirs(receiver, family, lastGiven)),
  );
}

function handToPlayer(receiver: Thing, handout: Handout, given: readonly Thing[]): Thing[] {
  const { kind, count, replaces } = handout;
  const { world } = receiver;
  const [ground, family] = [roomOf(receiver) ?? receiver, familyFor(receiver, kind)];
  // What belongs to a draft that is on the shelf is in no area.
  const isBeyondDraft = (thing: Thing): boolean =>
    draftOf(thing) !== draftOf(receiver) || (isDrafted(thing) && !thing.area);
  const earlier = given.filter((thing) => !isBeyondDraft(thing)).slice(0, count);
  for (const thing of earlier) demandUnpromised(thing, receiver);
  const lacking = count - earlier.length;
  const size = count * libraryOf(world).resolve(kind).bulk.things;
  const limit = replaces ? REPLACEMENTS * size : undefined;
  if (lacking > 0 && !mayHaveMore(world, family, limit))
    throw new UndoBinding(spawnSays.hadEnough());

  const lost = earlier.filter((thing) => playerHolding(thing) !== receiver);
  for (const thing of lost) fetchBack(thing, ground);
  const made = Array.from({ length: lacking }, () => makeCounted(family, kind, ground));
  const lastGiven = [...given.filter(isBeyondDraft), ...earlier, ...made].map(({ id }) => id);
  changeTally(world, family, { lastGiven });
  const gifts = [...lost, ...made];
  for (const item of gifts)
    world.events.publish(HandedOut, { receiver, item, isNew: !lost.includes(item) }, []);
  return gifts;
}

/** What is left of the last gift, apart from what another player has taken, or is in use. */
function stillTheirs(player: Thing, family: Family, lastGiven: readonly string[]): Thing[] {
  return lastGiven
    .flatMap((id) => needIfSound(player.world, id) ?? [])
    .filter((thing) => !membershipOf(thing)?.hasChangedHands)
    .filter((thing) => playerHolding(thing) === player || holdsOnlyItsOwn(thing, family));
}

/** What has been put in a gift since may be anyone's, so it must neither come along nor be tipped out. */
function holdsOnlyItsOwn(gift: Thing, family: Family): boolean {
  return withDescendants([gift]).every((thing) => isOfFamily(thing, family));
}

/** To fetch it would rob whoever it waits for, and a new one would be a second once they sent it back. */
function demandUnpromised(gift: Thing, receiver: Thing): void {
  if ((keptFor(gift) ?? receiver.id) === receiver.id) return;
  const holder = gift.ancestors.at(-1) ?? gift;
  throw new UndoBinding(spawnSays.promised({ thing: the(gift), holder }));
}

function fetchBack(gift: Thing, ground: Thing): void {
  const holder = gift.parent ?? ground;
  if (holder !== ground && holder.has(Room))
    announce(holder, spawnSays.goesBack({ thing: the(gift) }));
  gift.placeIn(ground);
}
