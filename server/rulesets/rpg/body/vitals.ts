import {
  Altered,
  Connected,
  EffectsChanged,
  Examined,
  type Listen,
  statOf,
  type Thing,
  text,
  the,
} from "hearthwild";
import { Combatant } from "./combatant.ts";
import { leftInPool, PoolChanged, Pools } from "./pools.ts";
import { health } from "./stats.ts";

const CONDITIONS: readonly [atLeast: number, words: string][] = [
  [100, "unhurt"],
  [70, "scratched"],
  [40, "wounded"],
  [20, "badly wounded"],
];

export function healthPercent(thing: Thing): number {
  return (100 * leftInPool(thing, health)) / statOf(thing, health);
}

export function conditionOf(thing: Thing): string {
  const percent = healthPercent(thing);
  return CONDITIONS.find(([atLeast]) => percent >= atLeast)?.[1] ?? "all but finished";
}

/** Keeps each client's bars up to date, and shows wounds to those who look. */
export function showVitals(on: Listen): void {
  on(Connected, ({ player }) => refresh(player));
  on(PoolChanged, ({ thing }) => refresh(thing));
  on(EffectsChanged, ({ thing }) => refresh(thing));
  on(Altered, ({ thing }) => refresh(thing.isPlayed ? thing : thing.parent));
  on(Examined, ({ actor, thing }) => {
    if (thing.has(Combatant) && healthPercent(thing) < 100)
      actor.tell(text`${the(thing)} is ${conditionOf(thing)}.`);
  });
}

function refresh(thing: Thing | undefined): void {
  if (thing?.isPlayed && thing.has(Combatant)) thing.world.beforeTurnEnds(thing, sendVitals);
}

function sendVitals(player: Thing): void {
  const bars = player.world.use(Pools).map((pool) => ({
    name: pool.name,
    value: leftInPool(player, pool),
    max: statOf(player, pool),
  }));
  player.send({ type: "vitals", bars });
}
