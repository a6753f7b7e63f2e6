import { instanceOf, move, Player, type Thing } from "hearthwild";
import { anyoneNamed, argumentsIn, missing, roomNamed } from "../core/arguments.ts";
import { mayDoDeed } from "../core/budget.ts";
import type { Run } from "../core/run.ts";
import { isSpared } from "../core/spared.ts";
import { charactersIn, findObject, hereOf, objectsIn } from "../core/targets.ts";

// After either of these moves, the real server runs the new room's enter triggers, and no
// leave, greet, entry or memory trigger.
export const TELEPORTED = "script-teleport";
export const GONE_TO = "script-goto";

/** `teleport CHARACTER ROOM`, or `teleport all ROOM`. */
export function teleport(run: Run, args: string): void {
  const [name, where] = argumentsIn(args);
  const [from, to] = [hereOf(run), roomNamed(run, where)];
  if (!to) return;
  if (name.toLowerCase() !== "all") transfer(run, anyoneNamed(run, name), to, TELEPORTED);
  // An enter trigger may move or purge those whose turn has not come.
  else if (from && from !== to)
    for (const each of charactersIn(from))
      if (each.parent === from) transfer(run, each, to, TELEPORTED);
}

export function goto(run: Run, args: string): void {
  const to = roomNamed(run, argumentsIn(args)[0]);
  if (to) transfer(run, run.self, to, GONE_TO);
}

/** An object's `move ROOM`. */
export function moveSelf(run: Run, args: string): void {
  const to = roomNamed(run, argumentsIn(args)[0]);
  if (to && !isSpared(run.self)) run.self.placeIn(to);
}

/** A room's `move OBJECT ROOM`, or `move all ROOM`. */
export function moveObjects(run: Run, args: string): void {
  const [name, where] = argumentsIn(args);
  const [from, to] = [hereOf(run), roomNamed(run, where)];
  if (!from || !to) return;
  const isAll = name.toLowerCase() === "all";
  for (const object of isAll ? objectsIn(from) : [findObject(run, name) ?? missing(run, name)])
    if (object && !isSpared(object)) object.placeIn(to);
}

/** A mobile stays on its side of an instance's border, or each copy would add to the real world's. */
export function mayGo(character: Thing, to: Thing): boolean {
  return character.has(Player) || instanceOf(character) === instanceOf(to);
}

function transfer(run: Run, character: Thing | undefined, to: Thing, manner: string): void {
  if (character && mayGo(character, to) && mayDoDeed(run, character))
    move(character, to, { manner, force: true, silent: true });
}
