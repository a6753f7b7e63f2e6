import assert from "node:assert/strict";
import { areaKeys, move, roomByKey } from "hearthwild";
import { blueprintOf } from "../../../server/features/blueprint/current-blueprint.ts";
import { wandIn } from "./deploy.ts";
import { at, REMOTE } from "./model.ts";
import type { Run } from "./run.ts";
import { PLAYERS, playersLine } from "./typed-lines.ts";

/** Units leave memory every five ticks. */
const TICKS_TO_UNLOAD = 10;

/** One player logs in, logs out, or types a few lines. */
export async function play(run: Run): Promise<void> {
  const { dice, stage } = run;
  const name = dice.pick(PLAYERS) ?? "";
  if (!stage.isOnline(name)) return dice.chance(35) ? logIn(run, name) : undefined;
  if (dice.chance(35)) await goAnywhere(run, name);
  for (let lines = dice.between(1, 4); lines > 0; lines -= 1) await typeOne(run, name);
  if (!dice.chance(15)) return;
  await run.type(name, "quit");
  run.count("log out");
  await run.check("play");
}

export async function logIn(run: Run, name: string): Promise<void> {
  const inMemory = [...run.stage.world.things.loaded()].some((thing) => thing.name === name);
  run.trace.push(`${name} logs in`);
  run.count(inMemory ? "log in" : "log in from storage");
  await run.stage.logIn(name);
  await run.check("play");
}

export async function passTime(run: Run): Promise<void> {
  const ticks = run.dice.between(1, 2 * TICKS_TO_UNLOAD);
  run.trace.push(`${ticks} ticks pass`);
  for (let tick = 0; tick < ticks; tick += 1) await run.stage.tick();
  await run.check("time");
}

/** Edits cut rooms off, and those must be played in too. */
export async function goAnywhere(run: Run, name: string): Promise<void> {
  const { dice, stage } = run;
  const [actor, key] = [stage.character(name), dice.pick(await roomsToGoTo(run)) ?? ""];
  if (key === actor.parent?.origin) return;
  run.trace.push(`${name} goes to ${key}`);
  await stage.turn(() => {
    const room = roomByKey(stage.world, key) ?? assert.fail(`The room ${key} cannot be found.`);
    move(actor, room, { force: true });
  });
  await run.check("play");
}

/** The keys of rooms, whether or not they have been made. */
export function roomsToGoTo({ stage, model, isLate }: Run): Promise<string[]> {
  const avoided = isLate ? [] : REMOTE.map((area) => at(model.areas, area).name);
  return stage.turn(() => {
    const blueprint = blueprintOf(stage.world);
    return areaKeys(stage.world)
      .filter(
        (key) => !avoided.includes(String(blueprint.definitionsIn(key).get(`area:${key}`)?.name)),
      )
      .flatMap((key) => blueprint.roomsIn(key).toSorted());
  });
}

async function typeOne(run: Run, name: string): Promise<void> {
  const actor = run.stage.character(name);
  const line = playersLine(run.dice, actor);
  const wands = actor.children.map((thing) => ({ thing, was: wandIn(thing, run.model.code) }));
  await run.type(name, line);
  run.count("player's command");
  for (const { thing, was } of line.startsWith("zap") ? wands : []) {
    const now = wandIn(thing, run.model.code);
    if (!now || now.charges === was?.charges) continue;
    run.oracle.charges.set(thing.id, now.charges);
    run.count("charge used");
  }
  await run.check("play");
}
