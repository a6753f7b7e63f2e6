// Imports the public tbaMUD world and plays it on the built server. docs/importing.md has the method.
// npm run build && npx tsx load-tests/bench/circle/main.ts PATH/TO/lib/world [tour] [crowd]
import { deepEqual, ok } from "node:assert/strict";
import { rmSync } from "node:fs";
import { mkdtemp } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Argument, Command } from "commander";
import { flagsFor } from "../../../server/cli/test-support/server-process.ts";
import { MAIN, Target } from "../speed/target.ts";
import { Atlas } from "./atlas.ts";
import { type Cost, costOfStart, importWorld } from "./costs.ts";
import { crowd } from "./crowd.ts";
import { playNewcomer, stillHasBread } from "./newcomer.ts";
import { Party, prepareWorld } from "./party.ts";
import { countReach } from "./reach.ts";
import { ServerLog } from "./server-log.ts";
import { tour } from "./tour.ts";

const PARTS = ["tour", "crowd"];
const PLAYERS = 100;
const LONGEST_TICK_MS = 100;
const LONGEST_RUN_MS = 30 * 60_000;
const FAULT = /something went wrong, and that was undone/;

const [source, parts] = new Command("circle")
  .argument("<src>", "tbaMUD's lib/world")
  .addArgument(new Argument("[parts...]").choices(PARTS).default(PARTS))
  .parse().processedArgs as [string, string[]];
const folder = await mkdtemp(join(tmpdir(), "hearthwild-circle-"));
const [world, dataDir] = [join(folder, "world"), join(folder, "data")];
const log = new ServerLog();
process.once("exit", () => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
setTimeout(() => ok(false, "The bench took too long."), LONGEST_RUN_MS).unref();

async function serve(play: (server: Target) => Promise<void>): Promise<Cost> {
  const flags = flagsFor({ dataDir, world, game: "classic", flags: ["--log-level", "warn"] });
  const server = await Target.built(MAIN, flags, log.add);
  const cost = costOfStart(server);
  await play(server);
  await server.stop();
  log.assertNoFaultOfOurs();
  return cost;
}

async function withParty(
  family: string,
  play: (party: Party, server: Target) => Promise<void>,
): Promise<void> {
  await serve(async (server) => {
    const party = await Party.gather(server.url, family, PLAYERS);
    await play(party, server);
    const faults = party.lines.filter((line) => FAULT.test(line));
    deepEqual(faults, [], "Someone read of a fault.");
  });
}

const imported = importWorld(source, world);
await prepareWorld(world);
console.table({
  import: imported,
  "first start": await serve(({ url }) => playNewcomer(url)),
  "second start": await serve(({ url }) => stillHasBread(url)),
});
const atlas = new Atlas(world);
console.table({ "rooms reached": countReach(atlas) });

if (parts.includes("crowd"))
  await withParty("Cor", async (party, server) => {
    const figures = await crowd(server, party, atlas);
    console.table(figures);
    ok(figures["worst ms"] < LONGEST_TICK_MS, "A tick took over a tenth of its period.");
  });
if (parts.includes("tour"))
  await withParty("Tam", async (party) => console.table(await tour(party, atlas)));
console.log(log.slips.join("\n"));
