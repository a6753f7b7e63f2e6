// What a large frontier costs the built server: npm run build && npx tsx load-tests/bench/frontier.ts [SCALE] [DATABASE]
// SCALE, such as 0.05, shrinks every size. DATABASE is PGlite or PostgreSQL; by default both are run.
import { setTimeout as sleep } from "node:timers/promises";
import { classic } from "../../games/classic/game.ts";
import { Bot } from "../../server/cli/test-support/bot.ts";
import { ServerProcess } from "../../server/cli/test-support/server-process.ts";
import type { HostStatus } from "../../server/hosting/host.ts";
import { openStore } from "../../server/storage/open-store.ts";
import {
  databases,
  type FreshDatabase,
  silentLog,
} from "../../server/storage/test-support/databases.ts";
import { routeFrom } from "./frontier/route.ts";
import { seedRooms } from "./frontier/seed-rooms.ts";
import { withDurableDatabases } from "./speed/durable-databases.ts";
import { median, percentile, toTenths } from "./speed/figures.ts";

const SCALE = Number(process.argv[2] ?? 1);
const SEED = 1;
const STORED = [100_000, 1_000_000].map((rooms) => rooms * SCALE);
const [WALK, TIMED_STEPS, BATCH] = [50_000 * SCALE, 2_000 * SCALE, 50];
const STARTS = 7;
/** Longer than the spacing of commits, which would otherwise be most of every step. */
const PAUSE_MS = 22;
const COLLECT_ON_SIGNAL =
  "--expose-gc --import=data:text/javascript,process.on('SIGUSR2',()=>gc())";

const megabytes = (bytes: number): number => Math.round(bytes / 1e5) / 10;

async function withServer<T>(
  database: FreshDatabase,
  work: (server: ServerProcess, startMs: number) => Promise<T>,
): Promise<T> {
  const began = performance.now();
  const server = await ServerProcess.start({
    ...database,
    world: classic.worldDir,
    flags: ["--game", "classic", "--seed", String(SEED), "--no-rate-limits"],
    env: { NODE_OPTIONS: COLLECT_ON_SIGNAL },
  });
  return work(server, performance.now() - began).finally(() => server.cli.stop("SIGTERM"));
}

async function afterCollection(server: ServerProcess): Promise<HostStatus> {
  server.cli.child.kill("SIGUSR2");
  await sleep(100);
  return (await server.status()) as unknown as HostStatus;
}

/** The sizes take turns, so that a busy machine slows each alike. */
async function measureStarts(stored: readonly FreshDatabase[]): Promise<void> {
  const runs = stored.map((): (HostStatus & { startMs: number })[] => []);
  for (let round = 0; round < STARTS; round++) {
    for (const [index, database] of stored.entries()) {
      await withServer(database, async (server, startMs) => {
        await sleep(2000);
        runs[index]?.push({ startMs, ...(await afterCollection(server)) });
      });
    }
  }
  console.table(
    runs.map((each) => ({
      "stored rooms": each[0]?.frontier.rooms,
      "start ms": median(each.map(({ startMs }) => startMs)),
      "heap MB": median(each.map(({ memory }) => megabytes(memory.heapUsedBytes))),
      "RSS MB": median(each.map(({ memory }) => megabytes(memory.rssBytes))),
    })),
  );
}

/** Creatures leave staff alone. */
async function staffAt(server: ServerProcess, name: string, place: string): Promise<Bot> {
  const bot = await Bot.signUp(server.url, name);
  await bot.send(`@claim ${await server.adminToken()}`);
  await bot.send(`@goto ${place}`);
  return bot;
}

async function step(bot: Bot, directions: readonly string[]): Promise<void> {
  await Promise.all(directions.map((direction) => bot.send(direction)));
  bot.events.length = 0;
  bot.frames.length = 0;
}

async function measureSteps(server: ServerProcess, walker: Bot, route: string[]): Promise<void> {
  const stroller = await staffAt(server, "Stroller", "town/north-gate");
  const times = { town: [] as number[], "new ground": [] as number[] };
  const time = async (bot: Bot, direction: string, into: number[]): Promise<void> => {
    await sleep(PAUSE_MS);
    const began = performance.now();
    await step(bot, [direction]);
    into.push(performance.now() - began);
  };
  for (const [index, direction] of route.entries()) {
    await time(stroller, index % 2 === 0 ? "south" : "north", times.town);
    await time(walker, direction, times["new ground"]);
  }
  console.table(
    Object.entries(times).map(([where, each]) => ({
      where,
      "p50 ms": median(each),
      "p99 ms": toTenths(percentile(each, 0.99)),
    })),
  );
}

async function measureWalk(server: ServerProcess, walker: Bot, route: string[]): Promise<void> {
  const [began, samples] = [performance.now(), [] as object[]];
  for (let done = BATCH; done <= route.length; done += BATCH) {
    await step(walker, route.slice(done - BATCH, done));
    if (done % (WALK / 10) !== 0) continue;
    const { memory, things } = await afterCollection(server);
    samples.push({
      steps: done,
      seconds: Math.round((performance.now() - began) / 1000),
      things: things.loaded,
      "heap MB": megabytes(memory.heapUsedBytes),
      "RSS MB": megabytes(memory.rssBytes),
    });
  }
  console.table(samples);
}

const route = await routeFrom({ x: 5, y: 0 }, SEED, WALK + TIMED_STEPS);
await withDurableDatabases(async () => {
  for (const { name, fresh } of databases()) {
    if (name !== (process.argv[3] ?? name)) continue;
    console.log(`\n${name}`);
    const stored: FreshDatabase[] = [];
    for (const rooms of STORED) {
      const database = await fresh();
      await withServer(database, async () => undefined);
      const store = await openStore({ ...database, log: silentLog });
      await seedRooms(store, SEED, rooms).finally(() => store.close());
      stored.push(database);
    }
    await measureStarts(stored);
    await withServer(stored.at(-1) as FreshDatabase, async (server) => {
      const walker = await staffAt(server, "Walker", "5,0");
      const before = (await afterCollection(server)).frontier.rooms;
      await measureWalk(server, walker, route.slice(0, WALK));
      await measureSteps(server, walker, route.slice(WALK));
      const found = (await afterCollection(server)).frontier.rooms - before;
      if (found !== route.length) throw new Error(`${route.length} steps found ${found} rooms.`);
    });
  }
});
