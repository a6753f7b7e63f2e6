import { applyEffect, type Effect, effectsOn, type Thing } from "hearthwild";
import { HOUR_SECONDS } from "../../facts/hours.ts";

const MOST_HOURS = 9999;

export function inHours(hours: number): string {
  return `${Math.ceil(Math.min(hours, MOST_HOURS) * HOUR_SECONDS)}s`;
}

/** Lays an effect for some of Circle's hours. A second casting keeps the longer time and the greater power, and adds nothing. */
export function lay(bearer: Thing, effect: Effect, hours: number, power = 1): void {
  const earlier = effectsOn(bearer).find((active) => active.effect.name === effect.name);
  applyEffect(bearer, effect, {
    duration: inHours(Math.max(hours, (earlier?.secondsLeft ?? 0) / HOUR_SECONDS)),
    power: Math.max(power, earlier?.power ?? 0),
  });
}
