import { basename, dirname } from "node:path";
import { type Command, InvalidArgumentError } from "commander";
import { scannerOf } from "../../content/world-folder.ts";
import { SetupError } from "../../engine/core/setup-error.ts";
import { type Chart, Charts, roomsFound } from "../../features/frontier/chart.ts";
import { geographyOf } from "../../features/frontier/geography.ts";
import { paint } from "../../features/frontier/picture.ts";
import { formatPoint, type Point, parsePoint } from "../../features/space/coordinates.ts";
import { openCopy } from "../../hosting/opening/open-copy.ts";
import { openDatabase } from "../../serving/data/database.ts";
import { refuseIfLeft } from "../../serving/data/move-note.ts";
import { MemoryStore } from "../../storage/memory-store.ts";
import { hasEmbeddedDatabase } from "../../storage/open-store.ts";
import { chooseDatabase } from "../data/choose-database.ts";
import { writeTogether } from "../files/write-together.ts";
import { chooseGame } from "../games/choose-game.ts";
import { userPath } from "../options/environment.ts";
import { addDataOptions, type DataOptions, seedOption } from "../options/game-options.ts";
import { resolveLimits } from "../options/limits.ts";
import { wholeNumber } from "../options/values.ts";
import { toolLog } from "../output/logger.ts";
import { print } from "../output/print.ts";

/** A picture is about this many pixels wide, in whole pixels to a room. */
const WIDTH = 1200;

interface MapOptions extends DataOptions {
  readonly seed?: number;
  readonly center?: Point;
  readonly size: number;
}

export function addMap(program: Command): void {
  const command = program
    .command("map")
    .description("draw the frontier, with the rooms that have been found in red")
    .argument("<file>", "the picture to write, such as frontier.png", pngFile)
    .option("--center <x,y>", "the place in the middle; by default the frontier's home", point)
    .option("--size <rooms>", "how many rooms wide and high", wholeNumber(1, 2400), 400);
  addDataOptions(command).addOption(seedOption()).action(drawMap);
}

async function drawMap(file: string, options: MapOptions): Promise<void> {
  const { databaseUrl, seed, size } = options;
  const chosen = await chooseGame(options);
  const { game, worldDir } = chosen;
  const limits = resolveLimits(options.limit);
  const database = chooseDatabase(options, chosen);
  await refuseIfLeft(database);
  const isStored = databaseUrl || hasEmbeddedDatabase(database.dataDir);
  const store = isStored ? await openDatabase(database) : new MemoryStore();
  try {
    const scanFiles = scannerOf(worldDir, limits);
    const opening = { game, limits, log: toolLog, seed, scanFiles, loadsNoArea: true };
    const { world, runner } = await openCopy(store, opening);
    const geography = await runner.turn(() => geographyOf(world));
    if (!geography) {
      const cure = "Define `biomes` in its world files, or choose another --game.";
      throw new SetupError("NO_FRONTIER", `The game "${game.name}" has no frontier.`, cure);
    }
    const view = { centre: options.center ?? geography.home, size, scale: Math.ceil(WIDTH / size) };
    const data = await paint(
      geography,
      view,
      async (key) => (await store.readRecord(Charts.name, key)) as Chart | undefined,
    );
    const side = size * view.scale;
    const { encode } = await import("fast-png");
    await save(file, encode({ width: side, height: side, channels: 3, data }));
    print(
      `Drew ${size} by ${size} rooms around ${formatPoint(view.centre)} in ${file}, with seed ${world.seed}. Rooms found in all: ${roomsFound(world)}.`,
    );
    if (!isStored)
      print(`No world is stored yet. To get this land, start with --seed ${world.seed}.`);
  } finally {
    await store.close();
  }
}

async function save(file: string, png: Uint8Array): Promise<void> {
  const path = userPath(file);
  await writeTogether(dirname(path), new Map([[basename(path), png]])).catch((error: Error) => {
    const cure = "Name a file in a folder that exists, and that you may write to.";
    throw new SetupError("MAP_NOT_WRITTEN", `Cannot write ${file} (${error.message}).`, cure);
  });
}

function pngFile(file: string): string {
  if (/\.png$/i.test(file)) return file;
  throw new InvalidArgumentError("Give a name that ends in .png.");
}

function point(text: string): Point {
  const parsed = parsePoint(text);
  if (parsed) return parsed;
  throw new InvalidArgumentError("Give two whole numbers with a comma between, such as 40,-12.");
}
