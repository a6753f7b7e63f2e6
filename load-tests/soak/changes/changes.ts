import assert from "node:assert/strict";
import { areaByKey, areaKeys } from "hearthwild";
import { editAndReverse, editFiles, forgetWas, restart } from "./authors-steps.ts";
import { build, retrace, tendShelf } from "./builders-steps.ts";
import { checkOutlines } from "./fresh-outlines.ts";
import { at } from "./model.ts";
import { logIn, passTime, play } from "./players-steps.ts";
import { Run, type Tally } from "./run.ts";
import { planCarelessly } from "./slips.ts";
import { BUILDERS } from "./stage.ts";
import { isOnShelf } from "./stored-rows.ts";
import { PLAYERS } from "./typed-lines.ts";

const LINES_SHOWN = 40;

type Step = (run: Run) => Promise<void>;

/**
 * Changes one seed's world while it is played, and adds what happened to `tally`.
 * @returns all that was done, in words. @throws an error that names the seed and the last steps.
 */
export async function simulateChanges(
  seed: number,
  steps: number,
  tally: Tally,
): Promise<string[]> {
  const run = new Run(seed, tally);
  // Some faults hide behind a builder's edit, and others need one, so each seed has its own share of building.
  const building = run.dice.between(0, 3);
  const choices: [number, Step][] = [
    [45, play],
    [8, passTime],
    [14, editFiles],
    [8, editAndReverse],
    [2, forgetWas],
    [1, restart],
    [6, planCarelessly],
    [6, checkOutlines],
    [1, ({ stage, model }) => stage.examine(model)],
    [6 * building, build],
    [2 * building, retrace],
    [building, tendShelf],
  ];
  const lateFrom = run.dice.between(Math.floor(steps / 2), steps);
  let step = 0;
  try {
    await begin(run);
    while (++step <= steps) {
      run.isLate = step > lateFrom;
      await run.dice.weighted(choices)(run);
    }
    await end(run);
  } catch (cause) {
    const lines = [
      `Seed ${seed} failed at step ${step}: ${cause instanceof Error ? cause.message : cause}`,
      ...run.trace.slice(-LINES_SHOWN).map((line) => `  ${line}`),
      `Replay it with: npm run soak -- changes --seed ${seed} --runs 1 --changes ${steps}`,
    ];
    throw new Error(lines.join("\n"), { cause });
  }
  return run.trace;
}

async function begin(run: Run): Promise<void> {
  const { applied, lines } = await run.stage.apply(run.model, "start");
  assert(applied, lines.join("\n"));
  for (const name of [...BUILDERS, ...PLAYERS]) await run.stage.logIn(name);
  await run.check("files");
}

/** Every area is entered, all that is out of memory is looked at once more, and all that players left on the shelf is handed back. */
async function end(run: Run): Promise<void> {
  const { stage, oracle } = run;
  for (const name of PLAYERS) if (!stage.isOnline(name)) await logIn(run, name);
  await checkOutlines(run);
  await stage.examine(run.model);
  const made = await stage.peek(({ universe }) => universe.children.length);
  const keys = areaKeys(stage.world);
  run.trace.push("enter every area");
  for (const key of keys)
    assert(await stage.turn(() => areaByKey(stage.world, key)), `The area ${key} is not found.`);
  await run.check("play");
  await run.type(at(BUILDERS, 0), `@shelf return all to ${at(PLAYERS, 0)}`);
  await run.check("building");
  for (const { row, name, wasHeld } of oracle.ledger.entries.values())
    assert(!wasHeld || !isOnShelf(row, stage.store.rows), `${name} cannot be had from the shelf.`);
  run.count("Things that players had", oracle.ledger.held.length);
  run.count("area unmade until the end", keys.length - made);
  run.count("area unloaded", stage.unloader.traffic.unloads);
  run.count("area loaded again", stage.unloader.traffic.reloads);
  run.count("litter cleared", oracle.ledger.litterCleared);
  run.count("harmless guess", oracle.census.harmlessGuesses);
}
