import type { Way } from "hearthwild/protocol";
import { firstWord } from "../../engine/commands/parser.ts";
import { withDescendants } from "../../engine/core/events.ts";
import { canSee } from "../../engine/core/perception.ts";
import { refuse } from "../../engine/core/refusal.ts";
import type { Thing } from "../../engine/core/thing.ts";
import { findMany, listedNames } from "../matching/matcher.ts";
import type { Search } from "../matching/search.ts";
import { withinReach } from "../matching/searches.ts";
import { namesSomething } from "../matching/two-names.ts";
import { directionIn } from "../space/directions.ts";
import { doorOf, exitToward } from "../space/exit.ts";
import { namedExitIn, wholeWayIn } from "../space/exit-names.ts";
import { holderOf, outwardFrom } from "./compartments.ts";
import { doorSays } from "./door-sentences.ts";
import { openContents } from "./find-holder.ts";
import { isShut, type Lock, Lockable } from "./lockable.ts";

export type Verb = "open" | "close" | "lock" | "unlock";

type Test = (lock: Lock, actor: Thing) => boolean;

const isDown: Test = ({ state }) => state.closed || state.locked;
const isUnlocked: Test = ({ state }) => !state.locked;
const fitsKey: Test = (lock, actor) => hasKeyTo(actor, lock);

/** For each verb, first what it would change at all, and then what would let it. */
const WANTED: Readonly<Record<Verb, readonly [Test, ...Test[]]>> = {
  open: [isDown, isUnlocked, fitsKey],
  close: [(lock, actor) => !isDown(lock, actor)],
  lock: [({ state }) => !state.locked && state.key !== undefined, fitsKey, isDown],
  unlock: [({ state }) => state.locked, fitsKey],
};

export function lockables(actor: Thing, verb: Verb): Search {
  const prefer = WANTED[verb].map((test) => (thing: Thing): boolean => {
    const lock = thing.find(Lockable);
    return lock !== undefined && test(lock, actor);
  });
  const canActOn = (thing: Thing): boolean => thing.has(Lockable);
  return { ...withinReach(actor), canActOn, prefer, inAll: prefer[0], inside: openContents };
}

/** As `findMany`, where a direction or the name of an exit names the door that way. */
export function findLockables(typed: string, search: Search): readonly Thing[] {
  const { actor } = search;
  const ways = listedNames(typed, search).map(
    (name) => directionIn(actor.world, name) ?? namedWay(name, search),
  );
  const [first, rest] = firstWord(typed);
  const last = rest.split(/\s/).at(-1) ?? "";
  const withDoor = directionIn(actor.world, first) ?? directionIn(actor.world, last);
  if (ways.length > 0 && ways.every((way) => way !== undefined))
    return ways.map((way) => doorToward(actor, way));
  if (!withDoor || namesSomething(typed, search)) return findMany(typed, search);
  // "Lock up the chest" is not about the trapdoor overhead.
  const object = typed.replace(/^up\s+|\s+up$/i, "");
  return object !== typed && namesSomething(object, search)
    ? findMany(object, search)
    : [doorToward(actor, withDoor)];
}

/** Its whole name means an exit's door, so that a click is sure. Otherwise a Thing of that name comes first. */
function namedWay(typed: string, search: Search): Way | undefined {
  const exit = namedExitIn(search.actor, typed);
  if (!exit) return undefined;
  const hasDoor = exit.thing.has(Lockable) || doorOf(exit.thing) !== undefined;
  const isSure = hasDoor && wholeWayIn(search.actor, typed) !== undefined;
  return isSure || !namesSomething(typed, search) ? exit.state.direction : undefined;
}

/** A key in an open bag is at hand too. */
export function hasKeyTo(actor: Thing, { state: { key } }: Lock): boolean {
  const isAtHand = (item: Thing): boolean =>
    !outwardFrom(holderOf(item)).some(isShut) &&
    [item, ...item.ancestors].every(
      (each) => !each.ancestors.includes(actor) || canSee(actor, each),
    );
  return (
    key !== undefined &&
    withDescendants(actor.children).some((item) => item.is(key) && isAtHand(item))
  );
}

function doorToward(actor: Thing, direction: Way): Thing {
  const exit = actor.parent && exitToward(actor.parent, direction)?.thing;
  const door = exit?.has(Lockable) ? exit : exit && doorOf(exit);
  return exit && door && canSee(actor, exit) && canSee(actor, door)
    ? door
    : refuse(doorSays.noneThatWay());
}
