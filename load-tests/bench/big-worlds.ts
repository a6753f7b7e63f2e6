// How the built server's starts, memory and edits grow with its world, seen from outside. It needs Linux:
// npm run build && npx tsx load-tests/bench/big-worlds.ts --help
import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { Command, InvalidArgumentError, Option } from "commander";
import { check } from "./big-worlds/check.ts";
import { coldArea } from "./big-worlds/cold-area.ts";
import { edits } from "./big-worlds/edits.ts";
import { firstStart } from "./big-worlds/first-start.ts";
import { circleAgainstBasic, classicAgainstBuild, mainOf } from "./big-worlds/other-games.ts";
import { BASE_ROOMS, type Figure, isMet, printFigures } from "./big-worlds/report.ts";
import { DATABASES, type DatabaseKind, Scratch } from "./big-worlds/scratch.ts";
import { secondStart } from "./big-worlds/second-start.ts";
import type { Setting } from "./big-worlds/setting.ts";
import { Stock } from "./big-worlds/stock.ts";
import { killChildren } from "./speed/children.ts";
import { MAIN } from "./speed/target.ts";

/** In the order that they run. They share data, so the one that edits it comes after those that start from it. */
const GROUPS = ["check", "first", "second", "cold", "edits", "circle", "classic"] as const;
type Group = (typeof GROUPS)[number];

interface Options {
  readonly groups?: readonly Group[];
  readonly rooms: readonly number[];
  readonly roomsPerArea: number;
  readonly database?: DatabaseKind;
  readonly runs: number;
  readonly circle?: string;
  readonly against?: string;
  readonly minutes: number;
}

const command = new Command("big-worlds")
  .option("--groups <list>", `some of ${GROUPS.join()}; by default all that can run`, listOf(group))
  .option("--rooms <list>", `sizes, besides ${BASE_ROOMS}`, listOf(count), [100_000])
  .option("--rooms-per-area <n>", "each area is one file; cold always has 1000", count, 1000)
  .addOption(new Option("--database <name>", "by default, both").choices(DATABASES))
  .option("--runs <n>", "how many samples make a median", count, 5)
  .option("--circle <dir>", "for circle: a folder made by `hearthwild import circle`", folder)
  .option("--against <dir>", "for classic: another checkout, which is built", folder)
  .option("--minutes <n>", "give up after this long", count, 120)
  .parse();
const options = command.opts<Options>();
const { circle, against } = options;
if (options.groups?.includes("circle") && !circle) command.error("circle needs --circle.");
if (options.groups?.includes("classic") && !against) command.error("classic needs --against.");
for (const main of [MAIN, ...(against ? [mainOf(against)] : [])])
  if (!existsSync(main)) command.error(`There is no ${main}. Run npm run build in that checkout.`);

const scratch = new Scratch();
const stopped = new Promise<never>((_, reject) => {
  const late = new Error(`Gave up after ${options.minutes} minutes.`);
  setTimeout(reject, Math.min(options.minutes * 60_000, 2 ** 31 - 1), late);
  for (const signal of ["SIGINT", "SIGTERM"])
    process.on(signal, () => reject(new Error(`Stopped by ${signal}.`)));
});
try {
  await Promise.race([measure(), stopped]);
} catch (error) {
  console.error(error);
  process.exitCode = 1;
}
await killChildren();
await scratch.remove();
process.exit();

async function measure(): Promise<void> {
  const { groups = GROUPS, rooms, roomsPerArea, database: only, runs } = options;
  const sizes = [...new Set([BASE_ROOMS, ...rooms])].sort((a, b) => a - b);
  const shapes = sizes.map((size) => ({ rooms: size, roomsPerArea }));
  const shared = { stock: new Stock(scratch), shapes, runs };
  const verdicts: boolean[] = [];
  async function run(name: Group, title: string, work: () => Promise<Figure[]>): Promise<void> {
    if (!groups.includes(name)) return;
    const figures = await work();
    printFigures(title, figures);
    verdicts.push(...figures.flatMap((figure) => isMet(figure) ?? []));
  }

  await run("check", "hearthwild check", () => check(shared));
  for (const database of only ? [only] : DATABASES) {
    const setting: Setting = { ...shared, database };
    const on = (title: string): string => `${title} (${database})`;
    await run("first", on("A first start"), () => firstStart(setting));
    await run("second", on("A second start"), () => secondStart(setting));
    await run("cold", on("A step into an area that is not in memory, against calm"), () =>
      coldArea(setting),
    );
    await run("edits", on("A builder's edits"), () => edits(setting));
    if (circle)
      await run("circle", on("The imported world, against Basic"), () =>
        circleAgainstBasic(setting, circle),
      );
    if (against)
      await run("classic", on("Classic, against the other build"), () =>
        classicAgainstBuild(setting, against),
      );
  }
  console.log(`\n${verdicts.filter(Boolean).length} of ${verdicts.length} targets are met.`);
}

function listOf<T>(parse: (text: string) => T): (text: string) => T[] {
  return (text) => text.split(",").map(parse);
}

function count(text: string): number {
  if (/^[1-9]\d*$/.test(text)) return Number(text);
  throw new InvalidArgumentError(
    `"${text}" is no whole number above 0. Write 100000, not 100,000.`,
  );
}

function group(text: string): Group {
  const found = GROUPS.find((name) => name === text);
  if (found) return found;
  throw new InvalidArgumentError(`The groups are ${GROUPS.join(", ")}.`);
}

function folder(text: string): string {
  if (existsSync(text)) return resolve(text);
  throw new InvalidArgumentError("There is no such folder.");
}
