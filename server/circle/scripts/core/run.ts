import { defineService, isCharacter, Room, type Thing, type World, warn } from "hearthwild";
import type { Sort } from "./definition.ts";

/** Each fault is told once, since a script may hit it every few seconds. */
const Told = defineService(() => new Set<string>());

/** How far a script has come. It is plain JSON, so that a script which waits can be saved. */
export interface Progress {
  /** The script's key. */
  readonly script: string;
  /** The text that it began with. An edit of the script does not reach it. */
  readonly code: string;
  /** The place of the line that is running, from 0. */
  at: number;
  /** How often it has gone round its loops. */
  loops: number;
  /** Keeps apart the variables that it has for different players. */
  context: string;
  readonly locals: readonly (readonly [name: string, value: string])[];
}

/** One running of a script on a Thing. */
export class Run {
  readonly world: World;
  /** The mobile, object or room that has the script. */
  readonly self: Thing;
  readonly progress: Omit<Progress, "locals">;
  /** By names in lower case. */
  readonly locals: Map<string, string>;
  /** What it has set with `return`. With 0, it forbids what set it off, or lets a command go on. */
  result = 1;
  /** The room that `at` has it act in. */
  elsewhere: Thing | undefined;

  constructor(self: Thing, { locals, ...progress }: Progress) {
    this.world = self.world;
    this.self = self;
    this.progress = progress;
    this.locals = new Map(locals);
  }

  /** Tells builders what is wrong with the line that is running. The script goes on. */
  complain(message: string): undefined {
    const { script, at } = this.progress;
    const place = `DG script ${script}, line ${at + 1}`;
    const told = this.world.use(Told);
    if (told.has(place)) return;
    this.world.journal.add(told, place);
    warn(this.world, `${place}: ${message}`);
  }
}

export function sortOf(thing: Thing): Sort {
  if (thing.has(Room)) return "room";
  return isCharacter(thing) ? "mobile" : "object";
}
