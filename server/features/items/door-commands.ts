import { type Command, defineCommand } from "../../engine/commands/command.ts";
import { needsArgs } from "../../engine/commands/guards.ts";
import type { Part } from "../../engine/core/part.ts";
import { languageOf } from "../../engine/core/readers.ts";
import { refuse } from "../../engine/core/refusal.ts";
import type { Thing } from "../../engine/core/thing.ts";
import { announce } from "../../engine/text/announce.ts";
import { smallWords } from "../../engine/words/language.ts";
import { meantPart } from "../matching/find-part.ts";
import { labelOf } from "../matching/labels.ts";
import { findAll } from "../matching/matcher.ts";
import { carried } from "../matching/searches.ts";
import { splitNames } from "../matching/two-names.ts";
import { Exit } from "../space/exit.ts";
import { closeSays, doorSays, lockSays, openSays, unlockSays } from "./door-sentences.ts";
import { announceDoor, unawareOf } from "./door-sight.ts";
import { openContents } from "./find-holder.ts";
import { findLockables, hasKeyTo, lockables, type Verb } from "./find-lockable.ts";
import { handleEach } from "./handle-each.ts";
import { askToHandle, Opened } from "./item-events.ts";
import { type Lock, Lockable, labelOfLock, whyShut } from "./lockable.ts";

const SAYS = { open: openSays, close: closeSays, lock: lockSays, unlock: unlockSays };

const open = doorCommand(
  { name: "open", help: "Opens a door or a container." },
  (actor, lock, key) => {
    if (lock.state.locked && key !== undefined) turnKey(actor, lock, key);
    if (lock.state.locked) refuse(whyShut(lock));
    if (!lock.state.closed) refuseAlready(lock, "open");
    lock.update({ closed: false });
    narrate(actor, lock, "open");
    const { thing: item, part } = lock;
    part?.hear(Opened, { actor, item, part });
    actor.world.events.publish(Opened, { actor, item, part }, part ? [actor] : [item, actor]);
  },
);

const close = doorCommand(
  { name: "close", aliases: ["shut"], help: "Closes a door or a container." },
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
    turnKey(actor, target, key);
  },
);

export const doorCommands: readonly Command[] = [open, close, lock, unlock];

function doorCommand(
  { name, aliases, help }: Pick<Command, "aliases" | "help"> & { readonly name: Verb },
  run: (actor: Thing, target: Lock, key?: string) => void,
): Command {
  return defineCommand({
    name,
    aliases,
    usage: [`${name} DIRECTION`, `${name} THING`],
    topic: "things",
    help,
    guards: [needsArgs(SAYS[name].what())],
    run({ world, actor, args }) {
      const search = lockables(actor, name);
      const [typed, key] = splitNames(args, smallWords(languageOf(world), "with", "using"), search);
      const work = (target: Thing | Part): undefined => {
        const cannot = SAYS[name].cannot({ thing: labelOf(target, actor) });
        const lock = target.require(Lockable, cannot);
        askToHandle(actor, name, lock.thing);
        run(actor, lock, key);
      };
      const part = meantPart(actor, typed);
      const things = part ? [] : findLockables(typed, search);
      if (things.length > 1) handleEach(actor, things, work);
      else work(part ?? (things[0] as Thing));
    },
  });
}

function turnKey(actor: Thing, lock: Lock, key: string | undefined): void {
  requireKey(actor, lock, key);
  lock.update({ locked: false, closed: true });
  narrate(actor, lock, "unlock");
}

function requireKey(actor: Thing, lock: Lock, typed: string | undefined): void {
  const { key } = lock.state;
  if (key === undefined) refuse(doorSays.noKeyhole({ thing: labelOfLock(lock) }));
  const fits = (item: Thing): boolean => item.is(key);
  const search = { ...carried(actor), canActOn: fits, inside: openContents };
  const named = typed === undefined ? undefined : findAll(typed, search);
  if (named ? named.some(fits) : hasKeyTo(actor, lock)) return;
  refuse(named?.length ? doorSays.wrongKey() : doorSays.noKey());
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
