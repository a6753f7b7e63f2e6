import type { Way } from "hearthwild/protocol";
import { Wording } from "../../engine/core/template.ts";
import type { Thing } from "../../engine/core/thing.ts";
import { PassedOn, withOptions } from "../../engine/kinds/create.ts";
import { libraryOf } from "../../engine/kinds/current-library.ts";
import type { ThingOptions } from "../../engine/kinds/specs.ts";
import { Lockable } from "../items/lockable.ts";
import { draftOf } from "../space/draft-marks.ts";
import { anyExitToward, doorOf, Exit, type ExitBehavior, NOWHERE, wayBack } from "../space/exit.ts";
import { share } from "../space/multiple-parents.ts";

// A removed exit keeps its Thing, and leads nowhere. An authored one would otherwise be made again
// with the next load, and this way a builder's edit of its `to` takes effect as usual.

/**
 * Gives a room's exit in a direction, for play to change. If there is none it makes one, which nobody
 * can see or take until `leadExit` leads it somewhere.
 *
 * @example
 * ```ts
 * leadExit(exitToChange(room, "down"), roomByKey(world, "cellar/steps"));
 * ```
 */
export function exitToChange(room: Thing, direction: Way): ExitBehavior {
  const options = { name: direction, behaviors: { exit: { direction, to: NOWHERE } } };
  return anyExitToward(room, direction) ?? build("exit", room, options).require(Exit);
}

/**
 * Leads one side of a way to another room, or with none removes it. That is saved, and outlasts resets
 * and reloads. It throws for a room across a draft's border.
 */
export function leadExit(exit: ExitBehavior, room: Thing | undefined): void {
  if (room && draftOf(room) !== draftOf(exit.thing))
    throw new Error(`An exit cannot lead to ${room.name}, which is across a draft's border.`);
  exit.update({ to: room ? (room.origin ?? room.id) : NOWHERE });
  const [own, beyond] = room ? [doorOf(exit.thing), doorBeyond(exit)] : [];
  // Each side was given a door before they were joined.
  if (!own || !beyond || own === beyond || own.origin !== undefined || beyond.isShared) return;
  takeDownDoor(exit);
  share(beyond, [exit.thing]);
}

/**
 * Gives an exit's door, with new words if any are given. If there is none, it shares that of the way
 * back, or else makes an open one, which resets leave alone.
 */
export function hangDoor(
  exit: ExitBehavior,
  words: { readonly name?: string; readonly keywords?: readonly string[] } = {},
): Thing {
  const door = doorOf(exit.thing) ?? newDoor(exit);
  if (words.name !== undefined) door.name = words.name;
  if (words.keywords) door.write(Wording, "keywords", words.keywords.join(" "));
  return door;
}

/** Takes a door that play has made out of one side of a way. An authored one stays, and is opened unless the other side needs it. */
export function takeDownDoor({ thing: exit }: ExitBehavior): void {
  const door = doorOf(exit);
  const other = door?.parents.find(
    (side) => side !== exit && side.find(Exit)?.state.to !== NOWHERE,
  );
  if (!door) return;
  if (door.origin !== undefined) {
    if (!other || exit.require(Exit).state.to !== NOWHERE)
      door.find(Lockable)?.update({ closed: false, locked: false });
  } else if (other) {
    share(door, []);
    if (door.parent !== other) door.placeIn(other);
  } else door.destroy();
}

/** Is it an exit of an authored room that no builder wrote? */
export function isMadeInPlay({ thing }: ExitBehavior): boolean {
  return thing.origin === undefined && thing.parent?.origin !== undefined;
}

/** Leads an authored exit where its builder had it lead, and ends one that play has made. */
export function restoreExit(room: Thing, direction: Way): void {
  const exit = anyExitToward(room, direction);
  if (exit && isMadeInPlay(exit)) {
    takeDownDoor(exit);
    exit.thing.destroy();
  } else if (exit?.base && exit.thing.origin !== undefined) {
    exit.update({ to: String(exit.base.to) });
    exit.followKind();
  }
}

function newDoor(exit: ExitBehavior): Thing {
  const beyond = doorBeyond(exit);
  if (beyond && beyond.origin === undefined && !beyond.isShared) {
    share(beyond, [exit.thing]);
    return beyond;
  }
  const door = build("door", exit.thing, {});
  // A lock from its kind would be put back by each reset.
  door.attach(Lockable);
  return door;
}

function doorBeyond(exit: ExitBehavior): Thing | undefined {
  const back = exit.state.to === NOWHERE ? undefined : wayBack(exit);
  return back && doorOf(back.thing);
}

/** `create` makes nothing of these kinds, since they are abstract. */
function build(kind: "exit" | "door", parent: Thing, options: ThingOptions): Thing {
  const { world } = parent;
  const { template } = libraryOf(world).resolve(kind, options);
  return world.things.add({
    template,
    parent,
    own: withOptions(world.use(PassedOn)(parent), options),
  });
}
