import { defineCollection } from "../../../engine/core/records.ts";
import type { Thing } from "../../../engine/core/thing.ts";
import type { Step } from "./perform.ts";

export const MAX_STEPS = 200;
const MAX_LINE_LENGTH = 120;

export interface Entry {
  readonly number: number;
  /** What the builder typed. */
  readonly line: string;
  readonly at: number;
}

/** Each list ends with the entry that is next to be taken back. */
export interface History {
  readonly done: readonly Entry[];
  readonly undone: readonly Entry[];
}

// A step holds whole definitions, so each has a record of its own, which is read only to reverse it.
const Histories = defineCollection<History>("building-histories");
const Steps = defineCollection<Step>("building-steps");

export function historyOf({ world, id }: Thing): History {
  return world.records(Histories).get(id) ?? { done: [], undone: [] };
}

export function stepOf(builder: Thing, entry: Entry): Step | undefined {
  return builder.world.records(Steps).get(keyOf(builder, entry));
}

/** Adds a step, and forgets what was undone and what is too old. */
export function remember(builder: Thing, line: string, step: Step): void {
  const { world } = builder;
  const { done, undone } = historyOf(builder);
  const letters = [...line];
  const entry = {
    number: Math.max(0, ...[...done, ...undone].map(({ number }) => number)) + 1,
    line:
      letters.length > MAX_LINE_LENGTH ? `${letters.slice(0, MAX_LINE_LENGTH).join("")}…` : line,
    at: world.clock.now(),
  };
  const all = [...done, entry];
  for (const old of [...undone, ...all.slice(0, -MAX_STEPS)])
    world.records(Steps).set(keyOf(builder, old), undefined);
  world.records(Steps).set(keyOf(builder, entry), step);
  world.records(Histories).set(builder.id, { done: all.slice(-MAX_STEPS), undone: [] });
}

/** Moves a list's last entry to the other list, with the step that reversed it. With no step, forgets it. */
export function turnOver(builder: Thing, from: keyof History, step: Step | undefined): void {
  const { world } = builder;
  const history = historyOf(builder);
  const entry = history[from].at(-1);
  if (!entry) return;
  const to = from === "done" ? "undone" : "done";
  world.records(Steps).set(keyOf(builder, entry), step);
  world.records(Histories).set(builder.id, {
    ...history,
    [from]: history[from].slice(0, -1),
    [to]: step ? [...history[to], entry] : history[to],
  });
}

function keyOf({ id }: Thing, { number }: Entry): string {
  return `${id}/${number}`;
}
