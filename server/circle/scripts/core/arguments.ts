import type { Thing } from "hearthwild";
import { splitWord } from "../language/values.ts";
import { type Run, sortOf } from "./run.ts";
import { allNamed, findCharacter, findCharacterHere, findRoom, named } from "./targets.ts";

/** One of the language's commands. Its line has had its variables filled in. */
export type ScriptCommand = (run: Run, args: string) => void;

/** Circle passes over these, so `the guard`, as `%actor.name%` gives it, means `guard`. */
const FILLERS = /^(?:\s*(?:in|from|with|the|on|at|to)(?=\s|$))+/i;

/** The first word that counts, and the rest. */
export function nextArgument(args: string): [word: string, rest: string] {
  return splitWord(args.replace(FILLERS, ""));
}

/** The first three words that count. */
export function argumentsIn(args: string): [string, string, string] {
  const [first, rest] = nextArgument(args);
  const [second, last] = nextArgument(rest);
  return [first, second, nextArgument(last)[0]];
}

/** Reads `bread`, `2.bread`, `all.bread` or `all`. */
export function chosen(name: string, things: readonly Thing[]): readonly Thing[] {
  if (/^all$/i.test(name)) return things;
  return /^all\./i.test(name)
    ? allNamed(name.slice(4), things)
    : [named(name, things) ?? []].flat();
}

/** Whom a command is aimed at. A mobile names only those in its room. */
export function victimOf(run: Run, name: string): Thing | undefined {
  const find = sortOf(run.self) === "mobile" ? findCharacterHere : findCharacter;
  return find(run, name) ?? missing(run, name);
}

/** Whom a command is aimed at, near or far. */
export function anyoneNamed(run: Run, name: string): Thing | undefined {
  return findCharacter(run, name) ?? missing(run, name);
}

export function roomNamed(run: Run, name: string): Thing | undefined {
  // Not for players, but for builders.
  return findRoom(run, name) ?? run.complain(`There is no room "${name}" in reach.`);
}

/** A uid whose Thing has gone is no fault of the script: players leave while it waits. */
export function missing(run: Run, name: string): undefined {
  // Not for players, but for builders.
  return /^\}\d+$/.test(name) ? undefined : run.complain(`Nothing here is called "${name}".`);
}
