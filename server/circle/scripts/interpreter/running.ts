import {
  type Behavior,
  defineBehavior,
  defineService,
  StaleMention,
  type Thing,
  z,
} from "hearthwild";
import { noteGift, resumeDeal } from "../core/deal.ts";
import type { Script } from "../core/definition.ts";
import { type Progress, Run } from "../core/run.ts";
import { scriptKeysOf } from "../core/scripted.ts";
import { NO_CONTEXT } from "../core/variables.ts";
import { interpret } from "./interpreter.ts";

type Locals = Progress["locals"];

const DEEPEST = 10;

/** The scripts that are running inside one another. It is empty between turns. */
const Running = defineService((): Run[] => []);

/** A script that waits. It is saved with its Thing, so it goes on once, whatever becomes of the server. */
export const Waiting = defineBehavior({
  name: "circle.waiting",
  internal: true,
  keptFromRestores: true,
  state: {
    script: z.string(),
    code: z.string(),
    at: z.int(),
    loops: z.int(),
    context: z.string(),
    locals: z.array(z.tuple([z.string(), z.string()])),
  },
  listen(on) {
    on(StaleMention, (self, { formerNames, name = "" }) => {
      const { locals } = self.state;
      const isStale = (value: string): boolean => formerNames.includes(value);
      if (locals.some(([, value]) => isStale(value)))
        self.update({ locals: locals.map(([key, value]) => [key, isStale(value) ? name : value]) });
    });
  },
  timers: {
    resume(self): void {
      const { thing, state } = self;
      thing.detach(self);
      if (!scriptKeysOf(thing).includes(state.script)) return;
      const run = new Run(thing, state);
      resumeDeal(run);
      proceed(run);
    },
  },
});

/** A script is not set off again while it runs or waits. */
export function isBusy(thing: Thing, key: string): boolean {
  const isThisOne = ({ self, progress }: Run): boolean => self === thing && progress.script === key;
  return (
    thing.world.use(Running).some(isThisOne) ||
    waitsOf(thing, key).some((each) => each.ticksUntil("resume") !== undefined)
  );
}

export function rememberGift(receiver: Thing, gift: Thing): void {
  for (const run of receiver.world.use(Running)) noteGift(run, receiver, gift);
}

/** Runs a script until it ends or waits. @returns what it has set with `return`, or else 1. */
export function start(thing: Thing, key: string, script: Script, locals: Locals): number {
  const run = newRun(thing, key, script, locals);
  proceed(run);
  return run.result;
}

export function startSoon(thing: Thing, key: string, script: Script, locals: Locals): void {
  wait(newRun(thing, key, script, locals), 0);
}

function newRun(thing: Thing, key: string, { code }: Script, locals: Locals): Run {
  // One whose turn failed has lost its timer.
  for (const each of waitsOf(thing, key))
    if (each.ticksUntil("resume") === undefined) thing.detach(each);
  return new Run(thing, { script: key, code, at: 0, loops: 0, context: NO_CONTEXT, locals });
}

function wait({ self, world, progress, locals }: Run, milliseconds: number): void {
  const waiting = self.attach(Waiting, { ...progress, locals: [...locals] });
  waiting.schedule("resume", world.ticksIn(milliseconds));
}

function waitsOf(thing: Thing, key: string): Behavior<(typeof Waiting)["schema"]["shape"]>[] {
  return thing.findAll(Waiting).filter(({ state }) => state.script === key);
}

function proceed(run: Run): void {
  const { world } = run;
  const running = world.use(Running);
  if (running.length >= DEEPEST) {
    // Not for players, but for builders.
    run.complain(`Scripts have set each other off ${DEEPEST} deep, so this one was not run.`);
    return;
  }
  running.push(run);
  try {
    const waitMs = interpret(run);
    if (waitMs !== undefined) wait(run, waitMs);
  } finally {
    running.pop();
  }
}
