import { ok } from "node:assert/strict";
import { loadavg } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import type { Bot } from "../../../server/cli/test-support/bot.ts";
import { median, percentile, toTenths } from "../speed/figures.ts";
import type { Target } from "../speed/target.ts";
import type { Atlas } from "./atlas.ts";
import { lookAround, type Party } from "./party.ts";

/** Two MUD hours begin in this time, and each zone is due a reset. */
const TICKS = 150;
const POLL_MS = 200;
const BETWEEN_STEPS_MS = 5000;

export interface TickFigures {
  readonly ticks: number;
  readonly "median ms": number;
  readonly "p99 ms": number;
  readonly "worst ms": number;
  readonly "worst was number": number;
  readonly "share of a core, %": number;
  readonly "Things in memory": number;
  readonly "resident MB": number;
  readonly "load average": number;
}

/** Puts each mortal in a zone of their own, taking those with the most scripts, and times the ticks as they roam. */
export async function crowd(server: Target, party: Party, atlas: Atlas): Promise<TickFigures> {
  const zones = atlas.zones
    .map((places) => ({ places, scripts: places.flatMap(({ scripts }) => scripts).length }))
    .sort((a, b) => b.scripts - a.scripts);
  const homes = party.mortals.map((mortal, index) => {
    const { places = [] } = zones[index] ?? {};
    const home = places[Math.floor(places.length / 2)];
    ok(home, "There are more players than zones.");
    return { mortal, home };
  });
  for (const { mortal, home } of homes) {
    await party.equip(mortal);
    await party.put(mortal, home);
  }

  let isOver = false;
  const roaming = homes.map(async ({ mortal, home }, index) => {
    await sleep((index * BETWEEN_STEPS_MS) / homes.length);
    for (let step = index; !isOver; step++) {
      // Whoever has died or strayed goes back, so that as many zones stay awake.
      if (step % 6 === 0) await party.equip(mortal).then(() => party.put(mortal, home));
      else await roam(mortal.bot, step);
      await sleep(BETWEEN_STEPS_MS);
    }
  });
  const figures = await timeTicks(server);
  isOver = true;
  await Promise.all(roaming);
  return figures;
}

async function roam(bot: Bot, step: number): Promise<void> {
  const { exits } = await lookAround(bot);
  await bot.type(exits[step % exits.length]?.direction ?? "say Is anyone there?");
}

async function timeTicks(server: Target): Promise<TickFigures> {
  const [started, cpuMs] = [performance.now(), server.cpuMs];
  const byCount = new Map<number, number>();
  while (byCount.size < TICKS) {
    await sleep(POLL_MS);
    const { tick } = await server.status();
    byCount.set(tick.count, tick.lastMs);
  }
  const times = [...byCount.values()];
  const counts = [...byCount.keys()];
  ok(Math.max(...counts) - Math.min(...counts) < TICKS, "A tick went by unmeasured.");
  return {
    ticks: times.length,
    "median ms": median(times),
    "p99 ms": toTenths(percentile(times, 0.99)),
    "worst ms": toTenths(Math.max(...times)),
    "worst was number": times.indexOf(Math.max(...times)) + 1,
    "share of a core, %": Math.round(
      (100 * (server.cpuMs - cpuMs)) / (performance.now() - started),
    ),
    "Things in memory": (await server.status()).things.loaded,
    "resident MB": server.residentMb,
    "load average": toTenths(loadavg()[0] ?? 0),
  };
}
