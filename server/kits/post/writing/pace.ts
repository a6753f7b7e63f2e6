import { defineService, lengthOfTime, refuse, signatureOf, type Thing } from "hearthwild";
import { limitsOf } from "./limits.ts";
import { writingSays as says } from "./writing-sentences.ts";

const MINUTE_MS = 60_000;

/** By account, when it wrote in the last minute. In memory only. */
const Recent = defineService(() => new Map<string, readonly number[]>());

/** Counts one letter or note, or refuses if it is one too many. */
export function keepPace(writer: Thing): void {
  const { world } = writer;
  const [recent, most] = [world.use(Recent), limitsOf(world).writingsPerMinute];
  const { account, at } = signatureOf(writer);
  const isFresh = (time: number): boolean => time > at - MINUTE_MS;
  const times = recent.get(account)?.filter(isFresh) ?? [];
  if (times.length >= most)
    refuse(says.tooFast({ most, time: lengthOfTime((times[0] ?? at) + MINUTE_MS - at) }));
  for (const [each, earlier] of recent)
    if (!earlier.some(isFresh)) world.journal.put(recent, each, undefined);
  world.journal.put(recent, account, [...times, at]);
}
