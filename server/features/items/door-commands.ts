import { parseDirection } from "hearthwild/protocol";
import { type Command, defineCommand } from "../../engine/commands/command.ts";
import { needsArgs } from "../../engine/commands/guards.ts";
import { firstWord, splitAt } from "../../engine/commands/parser.ts";
import { withDescendants } from "../../engine/core/events.ts";
import { refuse } from "../../engine/core/refusal.ts";
import type { Thing } from "../../engine/core/thing.ts";
import { act, announce } from "../../engine/text/announce.ts";
import { capitalized, definite } from "../../engine/text/english.ts";
import { text, the } from "../../engine/text/text.ts";
import { findAll, findOne } from "../matching/matcher.ts";
import { carried, narrowed, withinReach } from "../matching/searches.ts";
import { doorOf, doorsOf, Exit, exitToward } from "../space/exit.ts";
import { Opened } from "./item-events.ts";
import { isShut, type Lock, Lockable, whyShut } from "./lockable.ts";

const open = doorCommand("open", "Opens a door or a container.", (actor, lock) => {
  if (lock.state.locked) refuse(whyShut(lock));
  if (!lock.state.closed) refuseAlready(lock, "open");
  lock.update({ closed: false });
  narrate(actor, lock.thing, "open", "swings open");
  actor.world.events.publish(Opened, { actor, item: lock.thing }, [lock.thing, actor]);
});

const close = doorCommand("close", "Closes a door or a container.", (actor, lock) => {
  if (isShut(lock.thing)) refuseAlready(lock, "closed");
  lock.update({ closed: true });
  narrate(actor, lock.thing, "close", "swings shut");
});

const lock = doorCommand(
  "lock",
  "Locks a closed door or container, if you carry its key.",
  (actor, target, key) => {
    if (target.state.locked) refuseAlready(target, "locked");
    if (!target.state.closed) refuse(`Close ${definite(target.thing.name)} first.`);
    requireKey(actor, target, key);
    target.update({ locked: true });
    narrate(actor, target.thing, "lock", "clicks as it is locked");
  },
);

const unlock = doorCommand(
  "unlock",
  "Unlocks a door or a container, if you carry its key.",
  (actor, target, key) => {
    if (!target.state.locked) refuseAlready(target, "unlocked");
    requireKey(actor, target, key);
    target.update({ locked: false, closed: true });
    narrate(actor, target.thing, "unlock", "clicks as it is unlocked");
  },
);

export const doorCommands: readonly Command[] = [open, close, lock, unlock];

function doorCommand(
  name: string,
  help: string,
  run: (actor: Thing, target: Lock, key?: string) => void,
): Command {
  return defineCommand({
    name,
    usage: [`${name} DIRECTION`, `${name} THING`],
    topic: "things",
    help,
    guards: [needsArgs(`${capitalized(name)} what?`)],
    run({ actor, room, args }) {
      const [typed, key] = splitAt(args, ["with", "using"]);
      const thing = findOpenable(actor, room, typed);
      run(actor, thing.require(Lockable, `You can't ${name} ${definite(thing.name)}.`), key);
    },
  });
}

/** Takes a name, a direction, "north door", or a plain "door" for a door of any name. */
function findOpenable(actor: Thing, room: Thing, typed: string): Thing {
  const reach = withinReach(actor);
  const lockables = narrowed(reach, (thing) => thing.has(Lockable));
  const [named] = findAll(typed, lockables);
  const [first, rest] = firstWord(typed);
  const direction =
    parseDirection(typed) ?? (named ? undefined : (parseDirection(first) ?? parseDirection(rest)));
  if (direction) {
    const exit = exitToward(room, direction)?.thing;
    const door = exit?.has(Lockable) ? exit : exit && doorOf(exit);
    return door ?? refuse("There is no door that way.");
  }
  const anyDoor = /^(the )?door$/i.test(typed) ? doorsOf(room)[0] : undefined;
  const chosen = named ?? anyDoor;
  return findOne(chosen ? `#${chosen.id}` : typed, reach);
}

function requireKey(actor: Thing, { thing, state }: Lock, typed: string | undefined): void {
  const { key } = state;
  if (key === undefined) refuse(`${capitalized(definite(thing.name))} has no keyhole.`);
  const keys =
    typed === undefined
      ? withDescendants(actor.children).filter((item) => !item.ancestors.some(isShut))
      : findAll(typed, carried(actor));
  if (keys.some((item) => item.is(key))) return;
  if (typed !== undefined && keys.length > 0) refuse("That doesn't fit the lock.");
  refuse("You don't have the key.");
}

function refuseAlready({ thing }: Lock, state: string): never {
  return refuse(`${capitalized(definite(thing.name))} is already ${state}.`);
}

function narrate(actor: Thing, thing: Thing, verb: string, fromBeyond: string): void {
  act(actor, text`You ${verb} ${the(thing)}.`, text`${actor} ${verb}s ${the(thing)}.`);
  for (const side of thing.parents) {
    if (side.has(Exit) && side.parent !== actor.parent)
      announce(side.parent, text`${the(thing)} ${fromBeyond}.`);
  }
}
