import { setTimeout as sleep } from "node:timers/promises";
import { median } from "../speed/figures.ts";
import type { Target } from "../speed/target.ts";
import type { Install } from "./install.ts";
import { enter, leave } from "./players.ts";

/** Long enough for a tick or two, so that work put off until after the start shows in the memory. */
const SETTLE_MS = 2000;

export interface Restart {
  readonly ms: number;
  readonly residentMb: number;
}

export async function idleMemory(server: Target): Promise<number> {
  await sleep(SETTLE_MS);
  return server.residentMb;
}

export async function memoryWithPlayer(server: Target): Promise<number> {
  const bot = await enter(server, "Ada");
  await bot.look();
  const residentMb = await idleMemory(server);
  await leave(bot);
  return residentMb;
}

/** The medians of later starts. The installs take turns, so that a slow spell of the machine falls on all of them. */
export async function restartInTurns<K>(
  installs: ReadonlyMap<K, Install>,
  runs: number,
  weigh: (server: Target) => Promise<number>,
): Promise<(key: K) => Restart> {
  const samples: (Restart & { readonly key: K })[] = [];
  for (let run = 0; run < runs; run += 1)
    for (const [key, { serve }] of installs)
      await serve(async (server) =>
        samples.push({ key, ms: server.startMs, residentMb: await weigh(server) }),
      );
  return (key) => {
    const own = samples.filter((sample) => sample.key === key);
    return {
      ms: median(own.map(({ ms }) => ms)),
      residentMb: median(own.map(({ residentMb }) => residentMb)),
    };
  };
}
