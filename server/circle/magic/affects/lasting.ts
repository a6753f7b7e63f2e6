import { defineEffect, type Effect, type Modifier, plus, type Stat } from "hearthwild";
import { HOUR_SECONDS } from "../../facts/hours.ts";

/** Modifiers go by a stat's name, so this reaches one that only the game defines. */
export function gameStat(name: string): Stat {
  return { name, summary: "" };
}

interface Fields extends Omit<Effect, "name" | "duration" | "again" | "modifiers"> {
  /** What each point of power adds to stats. A script's bare affect has no power. */
  readonly adds?: readonly (readonly [Stat, number])[];
  readonly sense?: Modifier;
}

/** An effect that lasts one of Circle's hours, unless it is laid for longer. */
export function lasting(name: string, { adds = [], sense, ...fields }: Fields): Effect {
  return defineEffect({
    name,
    duration: `${HOUR_SECONDS}s`,
    again: "replace",
    modifiers: ({ power }) => [
      ...(power === 0 ? [] : adds.map(([stat, amount]) => plus(stat, amount * power))),
      ...(sense ? [sense] : []),
    ],
    ...fields,
  });
}
