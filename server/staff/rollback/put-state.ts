import equal from "fast-deep-equal";
import type { BehaviorType } from "../../engine/core/behavior-type.ts";
import { faultOf } from "../../engine/core/fault-of.ts";
import { refuse } from "../../engine/core/refusal.ts";
import type { StoredBehavior, ThingRow } from "../../engine/core/store.ts";
import { restoreBehaviors, storeBehaviors } from "../../engine/core/stored-behaviors.ts";
import { Custody, type Values } from "../../engine/core/template.ts";
import type { Thing } from "../../engine/core/thing.ts";
import { Player } from "../../features/characters/player.ts";
import { Draft } from "../../features/drafts/draft.ts";
import {
  asStored,
  behaviorsToRewind,
  type IsKept,
  isKeptFromDrafts,
  ownOfCharacter,
  rewindKind,
  rewindState,
} from "../../features/drafts/rewind-state.ts";
import { forgetUncarried } from "../../features/items/equipment.ts";
import { Offer } from "../../features/items/offer.ts";
import { AreaReset } from "../../features/live-update/area-reset.ts";
import { Exit } from "../../features/space/exit.ts";
import { Guests } from "../../features/space/guests.ts";
import { MultipleParents } from "../../features/space/multiple-parents.ts";
import { Area, Room } from "../../features/space/room.ts";
import { Membership } from "../../features/spawning/family.ts";
import { Spawned, Spawner } from "../../features/spawning/spawner.ts";
import { rollbackSays as says } from "./rollback-sentences.ts";

/** These tie a Thing to others, which are not rolled back with it. */
const TIES: readonly BehaviorType[] = [
  ...[Area, Room, Exit, AreaReset, Draft, MultipleParents, Guests],
  ...[Spawner, Spawned, Offer],
];

/** The groups of values that the engine keeps its own books by. */
const BOOKS = ["options", "draft", Custody.name, Membership.name];

const isKept: IsKept = (type) =>
  isKeptFromDrafts(type) || (!!type && (type.options.keptFromRestores || TIES.includes(type)));

/** Gives a Thing the state of a row, which was stored so many ticks ago. */
export function putState(thing: Thing, row: ThingRow, ticksAgo: number): void {
  rewindKind(thing, row);
  const own = thing.has(Player) ? ownOfCharacter(thing, row) : ownOf(thing, row);
  const present = behaviorsToRewind(thing, isKept);
  const entries = [
    ...upgraded(thing, row.behaviors).map((entry) => withTimers(entry, present, ticksAgo)),
    // A kind may have gained a behavior since, and nothing would start its timers again.
    ...present.filter(
      (now) => now.own?.length === 0 && !row.behaviors.some((old) => isSame(old, now)),
    ),
  ];
  const err = faultOf(thing.world, () => rewindState(thing, own, upgraded(thing, entries), isKept));
  if (err !== undefined) {
    thing.world.log.warn({ err, thing: thing.id }, "A Thing cannot take its state from a backup");
    refuse(says.throwsOnState({ name: thing.name, id: `#${thing.id}` }));
  }
  thing.world.things.trackUnit(thing);
  forgetUncarried(thing);
}

/** Most of an area is as it is authored, then and now, and to pass over that keeps the turn short. */
export function isUnchanged(thing: Thing, { kind, own, behaviors }: ThingRow): boolean {
  return (
    thing.kind === kind &&
    behaviors.length === 0 &&
    equal(thing.state.own, own) &&
    storeBehaviors(thing, thing.state.behaviors).length === 0
  );
}

/** All that `putState` can change, to tell whether it has. */
export function stateOf(thing: Thing): unknown {
  return [thing.kind, thing.state.own, behaviorsToRewind(thing, isKept)];
}

/** A timer that is still running runs on. Any other has as long to go as it had then. */
export function withTimers(
  entry: StoredBehavior,
  present: readonly StoredBehavior[],
  ticksAgo: number,
): StoredBehavior {
  if (!entry.timers) return entry;
  const running = present.find(
    (now) => isSame(now, entry) && equal(now.state, asStored(entry.state ?? {})),
  );
  const timers = Object.entries(entry.timers).map(([name, due]) => [
    name,
    running?.timers?.[name] ?? due + ticksAgo,
  ]);
  return { ...entry, timers: Object.fromEntries(timers) };
}

function ownOf({ state }: Thing, row: ThingRow): Values {
  return Object.fromEntries([
    ...Object.entries(row.own as Values).filter(([group]) => !BOOKS.includes(group)),
    ...Object.entries(state.own).filter(([group]) => BOOKS.includes(group)),
  ]);
}

/** As the Thing would store them today, so that what has not changed compares alike. */
function upgraded(thing: Thing, entries: readonly StoredBehavior[]): StoredBehavior[] {
  return entries.length === 0 ? [] : storeBehaviors(thing, restoreBehaviors(thing, entries));
}

function isSame(a: StoredBehavior, b: StoredBehavior): boolean {
  return a.name === b.name && a.part === b.part;
}
