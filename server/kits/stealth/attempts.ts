import {
  defineBehavior,
  defineStat,
  lengthOfTime,
  refuse,
  type Stat,
  statOf,
  type Thing,
  z,
} from "hearthwild";
import { isFighting } from "hearthwild/rpg";
import { attemptSays } from "./stealth-sentences.ts";

/** What is added to the roll for `hide` and `sneak`. */
export const sneaking: Stat = defineStat({
  name: "sneaking",
  summary: "It helps you to hide and to sneak.",
});

/** What is added to the roll for `search`, and what a hider must beat. */
export const alertness: Stat = defineStat({
  name: "alertness",
  summary: "It helps you to find what is hidden.",
});

/** What is added to the roll for `pick`. */
export const lockpicking: Stat = defineStat({
  name: "lockpicking",
  summary: "It helps you to pick locks.",
});

export const DIE = 20;
const DELAY_MS = { hide: 5_000, search: 5_000, pick: 10_000 };

/** Keeps the tick from which its character may next make each attempt. */
export const Trying = defineBehavior({
  name: "hearthwild.trying",
  internal: true,
  state: { readyAt: z.record(z.string(), z.number()).default({}) },
});

export function roll(actor: Thing, stat: Stat): number {
  return actor.world.random.integer(1, DIE) + statOf(actor, stat);
}

/** Refuses if the last try was too lately. A failure must be told and not refused, or its delay is undone. */
export function beginAttempt(actor: Thing, attempt: keyof typeof DELAY_MS): void {
  const { world } = actor;
  if (isFighting(actor)) refuse(attemptSays.fighting());
  const trying = actor.find(Trying) ?? actor.attach(Trying);
  const { readyAt } = trying.state;
  const [delay, wait] = [world.ticksIn(DELAY_MS[attempt]), (readyAt[attempt] ?? 0) - world.tick];
  // A longer wait than the delay was counted by another world's clock.
  if (wait > 0 && wait <= delay)
    refuse(attemptSays.wait({ time: lengthOfTime(wait * world.tickMs) }));
  trying.update({ readyAt: { ...readyAt, [attempt]: world.tick + delay } });
}
