import {
  Altered,
  Connected,
  defineSentences,
  EffectsChanged,
  Examined,
  type Listen,
  plainWords,
  statLabel,
  statOf,
  type Thing,
  the,
} from "hearthwild";
import { GoldChanged } from "../money/purse.ts";
import { Combatant } from "./combatant.ts";
import { Figures } from "./figures.ts";
import { leftInPool, PoolChanged, Pools } from "./pools.ts";
import { health } from "./stats.ts";

export const vitalsSays = defineSentences("rpg.vitals", {
  hurt: "{thing} is {condition, select, scratched {scratched} wounded {wounded} badlyWounded {badly wounded} other {all but finished}}.",
});

const CONDITIONS: readonly [atLeast: number, condition: string][] = [
  [100, "unhurt"],
  [70, "scratched"],
  [40, "wounded"],
  [20, "badlyWounded"],
];

export function healthPercent(thing: Thing): number {
  return (100 * leftInPool(thing, health)) / statOf(thing, health);
}

/** The branch that a sentence's `{condition, select, …}` takes. */
export function conditionOf(thing: Thing): string {
  const percent = healthPercent(thing);
  return CONDITIONS.find(([atLeast]) => percent >= atLeast)?.[1] ?? "finished";
}

/** Keeps each client's bars and figures up to date, and shows wounds to those who look. */
export function showVitals(on: Listen): void {
  on(Connected, ({ player }) => refresh(player));
  on(PoolChanged, ({ thing }) => refresh(thing));
  on(GoldChanged, ({ thing }) => refresh(thing));
  on(EffectsChanged, ({ thing }) => refresh(thing));
  on(Altered, ({ thing }) => refresh(thing.isPlayed ? thing : thing.parent));
  on(Examined, ({ actor, thing }) => {
    if (thing.has(Combatant) && healthPercent(thing) < 100)
      actor.tell(vitalsSays.hurt({ thing: the(thing), condition: conditionOf(thing) }));
  });
}

function refresh(thing: Thing | undefined): void {
  if (thing?.isPlayed && thing.has(Combatant)) thing.world.beforeTurnEnds(thing, sendVitals);
}

function sendVitals(player: Thing): void {
  const bars = player.world.use(Pools).map((pool) => {
    const bar = { name: pool.name, value: leftInPool(player, pool), max: statOf(player, pool) };
    const label = statLabel(player.world, pool);
    return label === pool.name ? bar : { ...bar, label };
  });
  const figuresOf = player.world.use(Figures);
  const figures = figuresOf(player).map(({ name, label: words = name, value }) => {
    const label = plainWords(player, words);
    return label === name ? { name, value } : { name, label, value };
  });
  player.send({ type: "vitals", bars, figures });
}
