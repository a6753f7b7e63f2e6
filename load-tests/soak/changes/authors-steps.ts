import { editsIn, filesAgreeWithAny } from "./builders-edits.ts";
import {
  areRenamesTraceable,
  DEFINITION_EDITS,
  DEPLOYS,
  renameWithoutWas,
  returnDefinition,
} from "./definition-edits.ts";
import { checkRestored, likenessOf } from "./likeness.ts";
import { type Draft, type Edit, isTraceable, LINE_EDITS } from "./line-edits.ts";
import type { Model } from "./model.ts";
import { play } from "./players-steps.ts";
import type { Run } from "./run.ts";
import { save } from "./save.ts";
import { BUILDERS_STEM } from "./typed-lines.ts";

const weigh = (weight: number, edits: Readonly<Record<string, Edit>>): [number, [string, Edit]][] =>
  Object.entries(edits).map((edit) => [weight, edit]);

const BUILDERS_KEY = new RegExp(`${BUILDERS_STEM}\\w+" to `);

const EDITS = [
  ...weigh(4, LINE_EDITS),
  ...weigh(2, DEFINITION_EDITS),
  ...weigh(12, { "return a room, a kind or a file": returnDefinition }),
  ...weigh(1, DEPLOYS),
];

/** Saves one to three edits at once, and keeps them. */
export async function editFiles(run: Run): Promise<void> {
  await save(run, edited(run, run.dice.chance(70) ? 1 : run.dice.between(2, 3)));
}

/** Saves an edit, and then puts the old files back. An upgrade is taken back and then deployed again. */
export async function editAndReverse(run: Run): Promise<void> {
  const model = edited(run, 1);
  if (model.code.version === run.model.code.version) return thereAndBack(run, model);
  const older = run.model;
  await save(run, model);
  run.trace.push("take the upgrade back");
  run.count("take an upgrade back");
  await thereAndBack(run, older, { isFaulty: true });
}

/** Renames something with no `was`. Then takes that back, or lets players play a while and adds the `was`. */
export async function forgetWas(run: Run): Promise<void> {
  const [careless, mended] = [run.draft(), run.draft().model];
  run.trace.push(`rename without was: ${renameWithoutWas(careless, mended)}`);
  run.count("rename without was");
  if (run.dice.chance(50)) return thereAndBack(run, careless.model, { isFaulty: true });
  run.oracle.isLenient = true;
  if (await save(run, careless.model, { mayFail: true }))
    for (let steps = run.dice.between(0, 4); steps > 0; steps -= 1) await play(run);
  run.oracle.isLenient = false;
  run.trace.push("add the was");
  await save(run, mended);
}

export async function restart(run: Run): Promise<void> {
  const before = await run.stage.peek(likenessOf);
  const waiting = run.oracle.waiting(run.model);
  run.trace.push("restart");
  run.count("restart");
  await run.stage.apply(run.model, "start");
  await run.check("files");
  checkRestored(before, before, await run.stage.peek(likenessOf), waiting);
}

async function thereAndBack(run: Run, model: Model, { isFaulty = false } = {}): Promise<void> {
  const { stage, oracle } = run;
  const [first, before] = [run.model, await stage.peek(likenessOf)];
  const waiting = oracle.waiting(first);
  const edits = await stage.peek(editsIn);
  const guesses = oracle.census.harmlessGuesses;
  oracle.isLenient = isFaulty;
  const report = await save(run, model, { mayFail: isFaulty });
  oracle.isLenient = false;
  if (!report) return;
  const between = await stage.peek(likenessOf);
  const isTakenOver = await stage.peek((world) => filesAgreeWithAny(world, edits));
  run.trace.push("put the old files back");
  await save(run, first);
  // After a guess, two Things that no player has touched may have swapped lines.
  if (oracle.census.harmlessGuesses > guesses) return;
  if (isTakenOver) return run.count("edit taken over");
  // If the files rename what a builder has given another key, the files' key wins.
  if (report.some((line) => line.startsWith("Rename ") && BUILDERS_KEY.test(line)))
    return run.count("edit taken over");
  run.count("reversed: files");
  checkRestored(before, between, await stage.peek(likenessOf), waiting);
}

export function edited(run: Run, count: number): Model {
  for (;;) {
    const draft = run.draft();
    const done = Array.from({ length: count }, () => editOnce(draft));
    if (!isTraceable(run.model, draft.model, run.written)) continue;
    if (!areRenamesTraceable(run.model, draft.model)) continue;
    for (const [name, detail] of done) {
      run.count(name);
      run.trace.push(`${name}: ${detail}`);
    }
    return draft.model;
  }
}

function editOnce(draft: Draft): [name: string, detail: string] {
  for (;;) {
    const [name, edit] = draft.dice.weighted(EDITS);
    const detail = edit(draft);
    if (detail !== undefined) return [name, detail];
  }
}
