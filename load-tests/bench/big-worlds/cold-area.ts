import { equal } from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import type { Bot } from "../../../server/cli/test-support/bot.ts";
import { median } from "../speed/figures.ts";
import type { Target } from "../speed/target.ts";
import { areaCount, LOOSE_ITEM, middleOf, type Shape } from "./grid-world.ts";
import { enter, enterAsAdmin, leave, timed } from "./players.ts";
import { type Figure, roomsLabel } from "./report.ts";
import type { Setting } from "./setting.ts";

const ROOMS_PER_AREA = 1000;
const FEWEST_ROOMS = 4 * ROOMS_PER_AREA;
/** Calm and disturbed spells are about equally long, or their worst cases could not be compared. */
const SPELL_MS = 1000;
/** What a step leaves to be saved or collected can hold others up after it is answered. */
const AFTERMATH_MS = 300;

interface Trip {
  readonly sent: number;
  readonly ms: number;
}

/** One player steps into areas of the largest world that are not in memory, while another types. */
export async function coldArea({ stock, database, shapes, runs }: Setting): Promise<Figure[]> {
  const rooms = Math.max(FEWEST_ROOMS, ...shapes.map((shape) => shape.rooms));
  const shape = { rooms, roomsPerArea: ROOMS_PER_AREA };
  const { serve } = await stock.installed(database, shape);
  const figures: Figure[] = [];
  for (const state of ["never entered", "entered before a restart"]) {
    const found = await serve((server) => stepInto(server, shape, farAreas(shape, runs)));
    const label = `${state}, ${roomsLabel(rooms)}`;
    figures.push(...found.map((figure) => ({ ...figure, what: `${figure.what}, ${label}` })));
  }
  return figures;
}

/** Whole areas, spread over the world, and not the one that players start in. */
function farAreas(shape: Shape, most: number): number[] {
  const last = areaCount(shape) - (shape.rooms % shape.roomsPerArea === 0 ? 1 : 2);
  const count = Math.min(most, last);
  return Array.from({ length: count }, (_, at) => last - Math.floor((at * last) / count));
}

async function stepInto(server: Target, shape: Shape, areas: number[]): Promise<Figure[]> {
  const [walker, typist] = [await enterAsAdmin(server, "Cal"), await enter(server, "Dot")];
  const goHome = (): Promise<number> => timed(walker, `@goto ${middleOf(shape, 0)}`, /miles/);
  const steps: number[] = [];
  const [calm, disturbed, during]: [Trip[], Trip[], Trip[]] = [[], [], []];

  await goHome();
  await typeThrough(typist, () => sleep(SPELL_MS));
  for (const area of areas) {
    calm.push(...(await typeThrough(typist, () => sleep(SPELL_MS))));
    let answered = 0;
    const trips = await typeThrough(typist, async () => {
      const ms = await timed(walker, `@goto ${middleOf(shape, area)}`, /miles/);
      answered = performance.now();
      steps.push(ms);
      await sleep(Math.max(AFTERMATH_MS, SPELL_MS - ms));
    });
    equal(walker.last("room")?.area, `Parish ${area}`);
    disturbed.push(...trips);
    during.push(...trips.filter(({ sent }) => sent < answered));
    await goHome();
  }
  await Promise.all([leave(walker), leave(typist)]);

  const worst = (trips: Trip[]): number => Math.max(...trips.map(({ ms }) => ms));
  const usual = (trips: Trip[]): number => median(trips.map(({ ms }) => ms));
  return [
    { what: "The other's worst", unit: "ms", value: worst(disturbed), against: worst(calm) },
    { what: "The other's median", unit: "ms", value: usual(during), against: usual(calm) },
    { what: "The step's worst", unit: "ms", value: Math.max(...steps) },
    { what: "The step's median", unit: "ms", value: median(steps) },
  ];
}

/** Types commands that are saved, one after another, for as long as `spell` lasts. */
async function typeThrough(typist: Bot, spell: () => Promise<unknown>): Promise<Trip[]> {
  const trips: Trip[] = [];
  let isOver = false;
  async function type(): Promise<void> {
    while (!isOver)
      for (const verb of ["take", "drop"]) {
        const sent = performance.now();
        trips.push({
          sent,
          ms: await timed(typist, `${verb} ${LOOSE_ITEM}`, RegExp(`You ${verb}`)),
        });
      }
  }
  await Promise.all([
    spell().finally(() => {
      isOver = true;
    }),
    type(),
  ]);
  return trips;
}
