import { draftOf } from "../authoring/draft-marks.ts";
import { withDescendants } from "../core/events.ts";
import { needIfSound } from "../core/set-aside.ts";
import type { Thing } from "../core/thing.ts";
import { libraryOf } from "../kinds/current-library.ts";
import { type Family, isOfFamily, membershipOf } from "../kinds/family.ts";
import { Player, playerHolding } from "../players/player.ts";
import { Room, roomOf } from "../space/room.ts";
import { announce } from "../text/announce.ts";
import { text, the } from "../text/text.ts";
import { breed, makeCounted } from "./breed.ts";
import { changeTally, familyFor, HAD_ENOUGH, mayHaveMore, tallyOf } from "./tally.ts";

/** How often a gift is made again for someone whose earlier ones are all with other players. */
const REPLACEMENTS = 10;

/** The receiver may have no more. It takes back the whole binding, so that no price is paid for nothing. */
export class HadEnough extends Error {}

export interface Handout {
  readonly kind: string;
  readonly count: number;
  /** It stands in for the last such gift, which is fetched back if it is still the receiver's. */
  readonly replaces?: boolean;
}

/** Lays a gift at someone's feet, ready to be given. @throws HadEnough */
export function handOut(giver: Thing, receiver: Thing, handout: Handout): Thing[] {
  const { kind, count, replaces } = handout;
  const { world } = receiver;
  const ground = roomOf(receiver) ?? receiver;
  if (!receiver.has(Player))
    return Array.from({ length: count }).flatMap(() => breed(giver, kind, ground) ?? []);

  const family = familyFor(receiver, kind);
  const given = replaces ? stillTheirs(receiver, family) : [];
  const isBeyondDraft = (thing: Thing): boolean => draftOf(thing) !== draftOf(receiver);
  const earlier = given.filter((thing) => !isBeyondDraft(thing)).slice(0, count);
  const lacking = count - earlier.length;
  const size = count * libraryOf(world).resolve(kind).bulk.things;
  const limit = replaces ? REPLACEMENTS * size : undefined;
  if (lacking > 0 && !mayHaveMore(world, family, limit)) throw new HadEnough(HAD_ENOUGH);

  const lost = earlier.filter((thing) => playerHolding(thing) !== receiver);
  for (const thing of lost) fetchBack(thing, ground);
  const made = Array.from({ length: lacking }, () => makeCounted(family, kind, ground));
  const lastGiven = [...given.filter(isBeyondDraft), ...earlier, ...made].map(({ id }) => id);
  changeTally(world, family, { lastGiven });
  return [...lost, ...made];
}

/** What is left of the last gift, apart from what another player has taken, or is in use. */
function stillTheirs(player: Thing, family: Family): Thing[] {
  const { lastGiven = [] } = tallyOf(player.world, family);
  return lastGiven
    .flatMap((id) => needIfSound(player.world, id) ?? [])
    .filter((thing) => !membershipOf(thing)?.hasChangedHands)
    .filter((thing) => playerHolding(thing) === player || holdsOnlyItsOwn(thing, family));
}

/** What has been put in a gift since may be anyone's, so it must neither come along nor be tipped out. */
function holdsOnlyItsOwn(gift: Thing, family: Family): boolean {
  return withDescendants([gift]).every((thing) => isOfFamily(thing, family));
}

function fetchBack(gift: Thing, ground: Thing): void {
  const holder = gift.parent ?? ground;
  if (holder !== ground && holder.has(Room))
    announce(holder, text`${the(gift)} goes back to its owner.`);
  gift.placeIn(ground);
}
