// Imports the public tbaMUD world, starts it twice, and has a bot buy bread in between:
// npm run build && npx tsx load-tests/bench/circle.ts PATH/TO/lib/world
import { match, ok } from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Command } from "commander";
import { Bot } from "../../server/cli/test-support/bot.ts";
import { toTenths } from "./speed/figures.ts";
import { MAIN, Target } from "./speed/target.ts";

const TEMPLE_TO_BAKERY = ["south", "south", "west", "north"];
/** Has a process write its use of the machine to descriptor 3 as it ends. */
const REPORT_USAGE = `data:text/javascript,import { writeSync } from "node:fs";
  process.on("exit", () => writeSync(3, JSON.stringify(process.resourceUsage())));`;

interface Cost {
  readonly seconds: number;
  readonly "CPU seconds": number;
  readonly "resident MB": number;
}

function cost(ms: number, cpuMs: number, residentMb: number): Cost {
  return {
    seconds: toTenths(ms / 1000),
    "CPU seconds": toTenths(cpuMs / 1000),
    "resident MB": Math.round(residentMb),
  };
}

function importWorld(source: string, world: string): Cost {
  const started = performance.now();
  const args = ["--import", REPORT_USAGE, MAIN, "import", "circle", source, world];
  const { status, output } = spawnSync(process.execPath, args, {
    stdio: ["ignore", "inherit", "inherit", "pipe"],
  });
  ok(status === 0, "The import failed.");
  const { userCPUTime, systemCPUTime, maxRSS }: NodeJS.ResourceUsage = JSON.parse(
    String(output[3]),
  );
  return cost(performance.now() - started, (userCPUTime + systemCPUTime) / 1000, maxRSS / 1024);
}

async function serve(
  dataDir: string,
  world: string,
  play: (url: string) => Promise<void>,
): Promise<Cost> {
  const server = await Target.hearthwild({ dataDir }, world, "classic");
  const ready = cost(server.startMs, server.cpuMs, server.residentMb);
  await play(server.url);
  await server.stop();
  return ready;
}

async function buyBread(url: string): Promise<void> {
  const bot = await Bot.signUp(url, "Ada");
  match((await bot.look()).name, /Temple/);
  for (const direction of TEMPLE_TO_BAKERY) await bot.type(direction);
  console.log(await bot.type("look"));
  console.log(await bot.type("buy bread"));
  match((await bot.carried()).join(), /bread/);
}

async function stillHasBread(url: string): Promise<void> {
  const bot = await Bot.logIn(url, "Ada");
  match((await bot.carried()).join(), /bread/);
}

const [source = ""] = new Command("circle").argument("<src>", "tbaMUD's lib/world").parse().args;
const folder = await mkdtemp(join(tmpdir(), "hearthwild-circle-"));
const [world, dataDir] = [join(folder, "world"), join(folder, "data")];
try {
  console.table({
    import: importWorld(source, world),
    "first start": await serve(dataDir, world, buyBread),
    "second start": await serve(dataDir, world, stillHasBread),
  });
} finally {
  await rm(folder, { recursive: true, force: true });
}
