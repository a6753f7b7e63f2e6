// Opens an area of 1,000 rooms and a zone in the editor, and pans and zooms their maps:
// npm run build && npx tsx load-tests/bench/editor/main.ts [IMPORTED-WORLD] [--zone AREA]
import { chromium } from "@playwright/test";
import { Command } from "commander";
import { LAUNCH_OPTIONS } from "../../../e2e/support/chromium.ts";
import { Bot } from "../../../server/cli/test-support/bot.ts";
import { ServerProcess } from "../../../server/cli/test-support/server-process.ts";
import { Scratch } from "../big-worlds/scratch.ts";
import { median, percentile, toTenths } from "../speed/figures.ts";
import { MapPage } from "./map-page.ts";
import { BARE_AREA, LARGE_ROOM, writeWorld } from "./world.ts";

const OPENINGS = 6;
const MOST_DIFFERENCE_MS = 1000;
/** One and a half frames at 60 a second, so a frame was missed. */
const LATE_MS = 25;

const command = new Command("editor")
  .argument("[imported]", "a world that `hearthwild import` made; without it, a zone is generated")
  .option("--zone <area>", "the imported area to open", "northern-midgaard-30")
  .parse();

async function timeOpenings(page: MapPage, rooms: Record<string, string>): Promise<void> {
  const times = Object.values(rooms).map((): number[] => []);
  for (let round = 0; round < OPENINGS; round++) {
    for (const [index, room] of Object.values(rooms).entries()) {
      await page.open(BARE_AREA);
      times[index]?.push(await page.open(room));
    }
  }
  const [zoneName = "", largeName = ""] = Object.keys(rooms);
  const row = (pick: (values: number[]) => number): object => {
    const [zone = 0, large = 0] = times.map((values) => Math.round(pick(values)));
    const isMet = Math.abs(large - zone) <= MOST_DIFFERENCE_MS;
    return {
      [zoneName]: zone,
      [largeName]: large,
      difference: large - zone,
      ratio: toTenths(large / zone),
      "within a second": isMet ? "met" : "MISSED",
    };
  };
  console.log("From choosing a room of another area until its map is painted, in ms:");
  console.table({
    "first time": row(([first = 0]) => first),
    [`median of ${OPENINGS - 1} more`]: row((values) => median(values.slice(1))),
  });
}

async function timeFrames(page: MapPage, rooms: Record<string, string>): Promise<void> {
  const rows: Record<string, object> = {};
  const note = (what: string, frames: number[]): void => {
    rows[what] = {
      median: median(frames),
      "95%": toTenths(percentile(frames, 0.95)),
      worst: toTenths(Math.max(...frames)),
      late: `${frames.filter((frame) => frame > LATE_MS).length} of ${frames.length}`,
    };
  };
  for (const [name, room] of Object.entries(rooms)) {
    await page.open(BARE_AREA);
    await page.open(room);
    note(`${name}, at rest`, await page.pan(0));
    note(`${name}, panning zoomed in`, await page.pan(20));
    await page.press("Zoom out", 2);
    note(`${name}, panning with small cards`, await page.pan(20));
    await page.press("Fit the map");
    note(`${name}, panning with all fitted`, await page.pan(6));
    note(`${name}, zooming in and out`, await page.zoom());
  }
  console.log("From frame to frame, in ms, with a turn of the wheel in each:");
  console.table(rows);
}

const scratch = new Scratch();
const browser = await chromium.launch(LAUNCH_OPTIONS);
let server: ServerProcess | undefined;
try {
  const world = scratch.emptyFolder();
  const zone = await writeWorld(world, command.args[0], command.opts().zone);
  const data = await scratch.emptyData("embedded");
  server = await ServerProcess.start({ ...data, world, game: "classic" });
  const admin = await Bot.signUp(server.url, "Ada");
  await admin.type(`@claim ${await server.adminToken()}`);
  await admin.close();

  const page = await MapPage.signIn(browser, `${server.url}/build#${BARE_AREA}`, "Ada");
  const rooms = { [`zone of ${zone.rooms} rooms`]: zone.room, "1,000 rooms": LARGE_ROOM };
  await timeOpenings(page, rooms);
  await timeFrames(page, rooms);
} finally {
  await browser.close();
  await server?.kill();
  await scratch.remove();
}
