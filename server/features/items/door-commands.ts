import { type Command, defineCommand } from "../../engine/commands/command.ts";
import { needsArgs } from "../../engine/commands/guards.ts";
import { firstWord, splitAt, withoutLeading } from "../../engine/commands/parser.ts";
import { withDescendants } from "../../engine/core/events.ts";
import { canSee, visibleTo } from "../../engine/core/perception.ts";
import { languageOf } from "../../engine/core/readers.ts";
import { refuse } from "../../engine/core/refusal.ts";
import type { Thing } from "../../engine/core/thing.ts";
import { announce } from "../../engine/text/announce.ts";
import { meantBy, smallWords } from "../../engine/words/language.ts";
import { labelOf, meantPart } from "../matching/find-part.ts";
import { findAll, findOne } from "../matching/matcher.ts";
import { carried, narrowed, withinReach } from "../matching/searches.ts";
import { directionIn } from "../space/directions.ts";
import { doorOf, Exit, exitToward } from "../space/exit.ts";
import { holderOf, outwardFrom } from "./compartments.ts";
import { closeSays, doorSays, lockSays, openSays, unlockSays } from "./door-sentences.ts";
import { announceDoor, unawareOf } from "./door-sight.ts";
import { Opened } from "./item-events.ts";
import { isShut, type Lock, Lockable, labelOfLock, whyShut } from "./lockable.ts";

const SAYS = { open: openSays, close: closeSays, lock: lockSays, unlock: unlockSays };

type Verb = keyof typeof SAYS;

const open = doorCommand({ name: "open", help: "Opens a door or a container." }, (actor, lock) => {
  if (lock.state.locked) refuse(whyShut(lock));
  if (!lock.state.closed) refuseAlready(lock, "open");
  lock.update({ closed: false });
  narrate(actor, lock, "open");
  const { thing: item, part } = lock;
  part?.hear(Opened, { actor, item, part });
  actor.world.events.publish(Opened, { actor, item, part }, part ? [actor] : [item, actor]);
});

const close = doorCommand(
  { name: "close", help: "Closes a door or a container." },
  (actor, lock) => {
    if (lock.state.closed || lock.state.locked) refuseAlready(lock, "close");
    lock.update({ closed: true });
    narrate(actor, lock, "close");
  },
);

const lock = doorCommand(
  { name: "lock", help: "Locks a closed door or container, if you carry its key." },
  (actor, target, key) => {
    if (target.state.locked) refuseAlready(target, "lock");
    if (!target.state.closed) refuse(lockSays.closeFirst({ thing: labelOfLock(target, actor) }));
    requireKey(actor, target, key);
    target.update({ locked: true });
    narrate(actor, target, "lock");
  },
);

const unlock = doorCommand(
  { name: "unlock", help: "Unlocks a door or a container, if you carry its key." },
  (actor, target, key) => {
    if (!target.state.locked) refuseAlready(target, "unlock");
    requireKey(actor, target, key);
    target.update({ locked: false, closed: true });
    narrate(actor, target, "unlock");
  },
);

export const doorCommands: readonly Command[] = [open, close, lock, unlock];

function doorCommand(
  { name, help }: { readonly name: Verb; readonly help: string },
  run: (actor: Thing, target: Lock, key?: string) => void,
): Command {
  return defineCommand({
    name,
    usage: [`${name} DIRECTION`, `${name} THING`],
    topic: "things",
    help,
    guards: [needsArgs(SAYS[name].what())],
    run({ world, actor, room, args }) {
      const [typed, key] = splitAt(args, smallWords(languageOf(world), "with", "using"));
      const target = meantPart(actor, typed) ?? findOpenable(actor, room, typed);
      run(
        actor,
        target.require(Lockable, SAYS[name].cannot({ thing: labelOf(target, actor) })),
        key,
      );
    },
  });
}

/** Takes a name, a direction, "north door", or a plain "door" for a door of any name. */
function findOpenable(actor: Thing, room: Thing, typed: string): Thing {
  const { world } = actor;
  const reach = withinReach(actor);
  const lockables = narrowed(reach, (thing) => thing.has(Lockable));
  const [named] = findAll(typed, lockables);
  const [first, rest] = firstWord(typed);
  const direction =
    directionIn(world, typed) ??
    (named ? undefined : (directionIn(world, first) ?? directionIn(world, rest)));
  if (direction) {
    const exit = exitToward(room, direction)?.thing;
    const door = exit?.has(Lockable) ? exit : exit && doorOf(exit);
    return exit && door && canSee(actor, exit) && canSee(actor, door)
      ? door
      : refuse(doorSays.noneThatWay());
  }
  const language = languageOf(world);
  const isAnyDoor = meantBy(language, withoutLeading(typed, smallWords(language, "the")), ["door"]);
  const isDoor = (thing: Thing): boolean => thing.parents.some((side) => side.has(Exit));
  const chosen = named ?? (isAnyDoor && visibleTo(actor, reach.candidates.filter(isDoor))[0]);
  return findOne(chosen ? `#${chosen.id}` : typed, reach);
}

function requireKey(actor: Thing, lock: Lock, typed: string | undefined): void {
  const { key } = lock.state;
  if (key === undefined) refuse(doorSays.noKeyhole({ thing: labelOfLock(lock) }));
  const isAtHand = (item: Thing): boolean =>
    !outwardFrom(holderOf(item)).some(isShut) &&
    [item, ...item.ancestors].every(
      (each) => !each.ancestors.includes(actor) || canSee(actor, each),
    );
  const keys =
    typed === undefined
      ? withDescendants(actor.children).filter((item) => item.is(key) && isAtHand(item))
      : findAll(typed, carried(actor));
  if (keys.some((item) => item.is(key))) return;
  if (typed !== undefined && keys.length > 0) refuse(doorSays.wrongKey());
  refuse(doorSays.noKey());
}

function refuseAlready(lock: Lock, verb: Verb): never {
  return refuse(SAYS[verb].already({ thing: labelOfLock(lock) }));
}

function narrate(actor: Thing, lock: Lock, verb: Verb): void {
  const [says, door, thing, room] = [SAYS[verb], lock.thing, labelOfLock(lock), actor.parent];
  actor.tell(says.you({ thing: labelOfLock(lock, actor) }));
  const except = [actor, ...unawareOf(door, room)];
  announce(room, says.others({ actor, thing }), { about: actor, except });
  for (const side of door.parents)
    if (side.has(Exit) && side.parent !== room)
      announceDoor(door, side.parent, says.beyond({ thing }));
}
