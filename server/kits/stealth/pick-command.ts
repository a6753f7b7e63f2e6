import {
  carried,
  defineCommand,
  exitToward,
  findAll,
  findOne,
  findPart,
  handOn,
  Lockable,
  languageOf,
  needsArgs,
  openContents,
  type Part,
  refuse,
  type Search,
  smallWords,
  splitNames,
  type Thing,
  visibleTo,
  wayIn,
  withinReach,
  withoutLeading,
} from "hearthwild";
import { doorIn } from "./doors.ts";
import { isLocked, Pickable, pickLock } from "./picking.ts";
import { pickSays } from "./stealth-sentences.ts";

export const pick = defineCommand({
  name: "pick",
  usage: ["pick DIRECTION", "pick LOCK"],
  topic: "stealth",
  help: "Tries to pick the lock of a door or a chest, if you carry the tools. Not every lock can be picked.",
  guards: [needsArgs(pickSays.what())],
  run(context) {
    const { world, actor, args } = context;
    const joints = smallWords(languageOf(world), "with", "using");
    const [typed, tool] = splitNames(args, joints, locks(actor));
    const target = findLock(actor, typed);
    if (!target) return handOn(context, "get", args);
    pickLock(actor, target, tool === undefined ? undefined : [findOne(tool, carried(actor))]);
  },
});

function locks(actor: Thing): Search {
  const prefer = [isLocked, (thing: Thing): boolean => thing.has(Pickable)];
  const canActOn = (thing: Thing): boolean => thing.has(Lockable);
  return { ...withinReach(actor), canActOn, prefer, inside: openContents };
}

/** Reads "chest", "north", "the lock", "the lock on the chest" and "chest lock". */
function findLock(actor: Thing, typed: string): Thing | Part | undefined {
  const search = locks(actor);
  const named = withoutLock(actor, typed);
  if (named === "") {
    const locked = visibleTo(actor, search.candidates).filter(isLocked);
    return locked.find((thing) => thing.has(Pickable)) ?? locked[0] ?? refuse(pickSays.noLock());
  }
  const part = findPart(actor, named);
  if (part?.find(Lockable)) return part;
  if (findAll(named, search).some((thing) => thing.has(Lockable))) return findOne(named, search);
  const way = wayIn(actor, named);
  const exit = actor.parent && way !== undefined ? exitToward(actor.parent, way) : undefined;
  const door = exit && doorIn(actor, exit);
  if (door || findAll(typed, search).length > 0) return door;
  return way !== undefined || named !== typed ? refuse(pickSays.noLock()) : undefined;
}

function withoutLock(actor: Thing, typed: string): string {
  const language = languageOf(actor.world);
  const lock = smallWords(language, "lock");
  const words = withoutLeading(typed, smallWords(language, "the")).split(/\s+/);
  if (lock.includes(words.at(-1)?.toLowerCase() ?? "")) return words.slice(0, -1).join(" ");
  if (!lock.includes(words[0]?.toLowerCase() ?? "")) return typed;
  return withoutLeading(words.slice(1).join(" "), smallWords(language, "on", "of", "to"));
}
