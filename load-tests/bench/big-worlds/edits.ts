import { equal } from "node:assert/strict";
import { readFile, writeFile } from "node:fs/promises";
import type { Bot } from "../../../server/cli/test-support/bot.ts";
import { median } from "../speed/figures.ts";
import { areaFile, type GridWorld, OWN_KIND, SHARED_KIND, START_NAME } from "./grid-world.ts";
import { enterAsAdmin, leave, timed } from "./players.ts";
import { bySize, type Figure, type Targets } from "./report.ts";
import type { Setting } from "./setting.ts";

const TARGETS: Targets = [3, 3];

interface Edit {
  readonly what: string;
  /** @returns its round trip. */
  make(builder: Bot, run: number, world: GridWorld): Promise<number>;
}

/** In this order, since each undo takes back the edit before it. */
const EDITS: readonly Edit[] = [
  {
    what: "@kind",
    make: (builder, run) => timed(builder, `@kind cup-${run} item a cup`, /now a kind/),
  },
  {
    what: "@set kind, of this area",
    make: (builder, run) => timed(builder, `@set kind ${OWN_KIND} name = a lamp ${run}`, /is now/),
  },
  { what: "@undo", make: undo },
  {
    what: "@set kind, placed in every area",
    make: (builder, run) =>
      timed(builder, `@set kind ${SHARED_KIND} name = a penny ${run}`, /is now/),
  },
  { what: "@undo of that", make: undo },
  { what: "@reload of one edited file", make: renameStartRoom },
];

export async function edits({ stock, database, shapes, runs }: Setting): Promise<Figure[]> {
  const samples: { readonly edit: Edit; readonly rooms: number; readonly ms: number }[] = [];
  for (const shape of shapes) {
    const world = await stock.world(shape);
    const { serve } = await stock.installed(database, shape);
    await serve(async (server) => {
      const builder = await enterAsAdmin(server, "Bea");
      for (let run = 0; run < runs; run += 1)
        for (const edit of EDITS)
          samples.push({ edit, rooms: shape.rooms, ms: await edit.make(builder, run, world) });
      await leave(builder);
    });
  }

  const summed = (sum: (times: number[]) => number, only?: Edit): Map<number, number> =>
    new Map(
      shapes.map(({ rooms }) => {
        const own = samples.filter((one) => one.rooms === rooms && one.edit === (only ?? one.edit));
        return [rooms, sum(own.map(({ ms }) => ms))];
      }),
    );
  // A median would hide a first edit that has to load the world.
  const slowest = summed((times) => Math.max(...times));
  return [
    ...EDITS.flatMap((edit) => bySize(edit.what, "ms", summed(median, edit), TARGETS)),
    ...bySize("The slowest of them all", "ms", slowest),
  ];
}

function undo(builder: Bot): Promise<number> {
  return timed(builder, "@undo", /Undone/);
}

/** Puts the file back afterwards, since the other database starts from the same folder. */
async function renameStartRoom(builder: Bot, run: number, world: GridWorld): Promise<number> {
  const file = areaFile(world, 0);
  const original = await readFile(file, "utf8");
  const name = `Milestone ${run}`;
  await writeFile(file, original.replace(START_NAME, name));
  const ms = await timed(builder, "@reload", /reloaded/);
  equal((await builder.look()).name, name);
  await writeFile(file, original);
  return ms;
}
