import assert from "node:assert/strict";
import { checkAll, checkOfParsed } from "../../../server/content/file-check.ts";
import { fileSetOf } from "../../../server/content/file-set.ts";
import { ParsedWorld } from "../../../server/content/parsed-world.ts";
import type { Source } from "../../../server/content/read-sources.ts";
import { Vocabulary } from "../../../server/engine/compiler/compiler.ts";
import type { Rules } from "../../../server/engine/modules/rules.ts";
import type { Dice } from "../simulation/dice.ts";
import { edited } from "./authors-steps.ts";
import { filesOf } from "./files.ts";
import type { Run } from "./run.ts";

type Entries = Record<string, Record<string, unknown>>;

interface AreaFile {
  readonly area: string;
  readonly rooms: Entries;
  readonly kinds: Entries;
  start?: string;
}

/** Changes one file in a way that may be at odds with another. */
type Slip = (dice: Dice, file: AreaFile, other: AreaFile) => unknown;

const keyIn = (dice: Dice, entries: Entries): string => dice.pick(Object.keys(entries)) ?? "none";
const oneOf = (dice: Dice, entries: Entries): object => entries[keyIn(dice, entries)] ?? {};

const SLIPS: Readonly<Record<string, Slip>> = {
  "no slip": () => undefined,
  "drop a kind": (dice, { kinds }) => delete kinds[keyIn(dice, kinds)],
  "drop a room": (dice, { rooms }) => delete rooms[keyIn(dice, rooms)],
  "make a kind abstract": (dice, { kinds }) =>
    Object.assign(oneOf(dice, kinds), { abstract: true }),
  "derive a kind": (dice, { kinds }, other) =>
    Object.assign(oneOf(dice, kinds), { is: `${other.area}/${keyIn(dice, other.kinds)}` }),
  "take a kind's behaviors": (dice, { kinds }) =>
    Object.assign(oneOf(dice, kinds), { behaviors: {} }),
  "add or drop a start": (dice, file) =>
    Object.assign(file, { start: file.start ? undefined : keyIn(dice, file.rooms) }),
  "claim a former key": (dice, { rooms }, other) =>
    Object.assign(oneOf(dice, rooms), { was: `${other.area}/${keyIn(dice, other.rooms)}` }),
  "replace a room's exits": (dice, { rooms }, other) => {
    const way = dice.pick(["north", "south", "east", "west", "up", "down"]) ?? "";
    const to = `${other.area}/${keyIn(dice, other.rooms)}`;
    const door = dice.pick([undefined, { locked: true }, { locked: false }]);
    Object.assign(oneOf(dice, rooms), { exits: { [way]: { to, door } } });
  },
};

/** Plans a reload of files that are half saved, or have a slip. It checks only some, and must find errors just when a check of all does. */
export async function planCarelessly(run: Run): Promise<void> {
  const { dice, stage, model } = run;
  const newer = filesOf({ ...edited(run, 1), code: model.code });
  const sources = filesOf(model).flatMap((old) =>
    dice.chance(70) ? old : newer.filter(({ file }) => file === old.file),
  );
  const areas = sources.map(({ text }): AreaFile => JSON.parse(text));
  const [name, slip] = dice.pick(Object.entries(SLIPS)) ?? [];
  const [one, other] = [dice.pick(areas), dice.pick(areas)];
  if (one && other) slip?.(dice, one, other);
  const files = sources.map(({ file }, index) => ({ file, text: JSON.stringify(areas[index]) }));
  run.trace.push(`plan a reload with some of that, and in ${one?.area}: ${name}`);

  await run.unloadSome();
  const { lines } = await stage.plan(files);
  const errors = await errorsIn(run, files);
  const isRefused = lines.some((line) => line.startsWith("The world files have errors"));
  const versions = `\nThe reload: ${lines.join(" ")}\nThe full check: ${errors.join(" ")}`;
  assert.equal(isRefused, errors.length > 0, `A reload and a full check disagree.${versions}`);
  run.count(isRefused ? "verdicts compared: errors" : "verdicts compared: none");
  await run.check("play");
}

async function errorsIn({ stage }: Run, files: readonly Source[]): Promise<readonly string[]> {
  const { world } = stage;
  const rules = world.use(Vocabulary) as Rules;
  const parsed = new ParsedWorld(rules, fileSetOf("world", files));
  return (await checkAll(parsed, checkOfParsed(rules, world.limits, parsed))).errorLines;
}
