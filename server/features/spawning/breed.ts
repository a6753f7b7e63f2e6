import { withDescendants } from "../../engine/core/events.ts";
import { defineService } from "../../engine/core/service.ts";
import type { Thing } from "../../engine/core/thing.ts";
import { warn } from "../../engine/core/warnings.ts";
import { make } from "../../engine/kinds/create.ts";
import { isCharacter } from "../characters/category.ts";
import { endWithDraft } from "../space/draft-marks.ts";
import { type Family, marksOf, membershipOf, setMembership, uncounted } from "./family.ts";
import { addToTally, familyFor, isFull, mayHaveMore } from "./tally.ts";

const WARNING_GAP_MS = 60 * 60_000;

/** By family, the tick before which builders are not told of it again. */
const QuietUntil = defineService(() => new Map<string, number>());

/**
 * Like `create`, for a Thing that makes others by itself. It makes nothing, and tells builders, once
 * the area has its limit of that kind and of their descendants, wherever they have wandered.
 */
export function breed(maker: Thing, kind: string, place: Thing): Thing | undefined {
  const family = membershipOf(maker) ?? familyOfArea(place, kind);
  if (!isFull(maker.world, family)) return makeCounted(family, kind, place);
  reportFull(maker, family);
  return undefined;
}

/**
 * Like `create`, for what a player can cause again and again. It counts against that player until it
 * is destroyed, and once they have their limit of the kind, it makes only one an hour.
 *
 * @example
 * ```ts
 * if (!createFor(actor, "yard/ticket", actor)) refuse("You have had enough of those.");
 * ```
 */
export function createFor(player: Thing, kind: string, place: Thing): Thing | undefined {
  const family = familyFor(player, kind);
  return mayHaveMore(player.world, family) ? makeCounted(family, kind, place) : undefined;
}

export function familyOfArea(place: Thing, kind: string): Family {
  return familyFor(place.area ?? place, kind);
}

/** Makes a Thing, and counts it against a family until it is destroyed. */
export function makeCounted(family: Family, kind: string, place: Thing): Thing {
  const thing = make(place.world, { kind }, place, { marks: marksOf(family) });
  const all = withDescendants([thing]);
  // A creature answers for its belongings, so that loot which nobody wants holds up no successor.
  if (isCharacter(thing)) setMembership(thing, { ...uncounted(family), weight: all.length });
  else for (const each of all) setMembership(each, { ...uncounted(family), weight: 1 });
  addToTally(place.world, family, all.length);
  if (family.isPlayers) endWithDraft(thing);
  return thing;
}

function reportFull({ world, name, parent }: Thing, { account, kind }: Family): void {
  const [quiet, key] = [world.use(QuietUntil), `${account} ${kind}`];
  if (world.tick < (quiet.get(key) ?? 0)) return;
  world.journal.put(quiet, key, world.tick + world.ticksIn(WARNING_GAP_MS));
  warn(
    world,
    `The kind "${kind}" and its descendants have reached ${world.limits.spawnedThings} Things (the limit spawnedThings), so ${name} in ${parent?.name ?? "the world"} makes no more until some are gone.`,
  );
}
