import assert from "node:assert/strict";
import { Player, type Thing } from "hearthwild";
import { historyOf } from "../../../server/staff/building/editing/history.ts";
import { nounOf } from "./belongings.ts";
import { wandIn } from "./deploy.ts";
import { checkRestored, likenessOf } from "./likeness.ts";
import { goAnywhere, roomsToGoTo } from "./players-steps.ts";
import type { Run } from "./run.ts";
import { BUILDERS } from "./stage.ts";
import { buildersLine, PLAYERS } from "./typed-lines.ts";

/** A builder types a command, and may undo it at once. */
export async function build(run: Run): Promise<void> {
  const { dice, stage } = run;
  const name = dice.pick(BUILDERS) ?? "";
  await goAnywhere(run, name);
  const lastStep = (): Promise<number | undefined> =>
    stage.turn(() => historyOf(stage.character(name)).done.at(-1)?.number);
  const [before, step] = [await stage.peek(likenessOf), await lastStep()];
  const waiting = run.oracle.waiting(run.model);
  const line = buildersLine(run.draft(), stage.character(name), await roomsToGoTo(run));
  const { isOverPlay } = await command(run, name, line);
  const isDone = step !== (await lastStep());
  run.count(isDone ? (line.split(" ")[0] ?? "") : "refused: builder's command");
  if (!isDone || dice.chance(50)) return;

  const between = await stage.peek(likenessOf);
  const { answer } = await command(run, name, "@undo");
  assert.match(answer, /^Undone/m, `What was just built cannot be undone: ${answer}`);
  // A builder's value takes the place of the one that play gave, and an undo goes back to the authored one.
  if (isOverPlay) return;
  run.count("reversed: building");
  checkRestored(before, between, await stage.peek(likenessOf), waiting);
}

/** Undoes or redoes something, whatever has happened since. */
export async function retrace(run: Run): Promise<void> {
  const { dice } = run;
  const name = dice.pick(BUILDERS) ?? "";
  const verb = dice.chance(70) ? "@undo" : "@redo";
  const { answer } = await command(run, name, verb);
  run.count(/^(Un|Re)done/m.test(answer) ? `${verb}, later` : `refused: ${verb}`);
  if (answer.includes("skip passes"))
    await command(run, name, `${verb} ${answer.includes("anyway") ? "anyway" : "skip"}`);
}

export async function tendShelf(run: Run): Promise<void> {
  const { dice } = run;
  const action = dice.pick([
    "all",
    "return all",
    `return all to ${dice.pick(PLAYERS)}`,
    "purge all",
  ]);
  await run.unloadSome();
  await run.type(dice.pick(BUILDERS) ?? "", `@shelf ${action}`);
  run.count("@shelf");
  await run.check(action === "purge all" ? "purge" : "building");
}

async function command(
  run: Run,
  name: string,
  line: string,
): Promise<{ readonly answer: string; readonly isOverPlay: boolean }> {
  const { stage, oracle, model } = run;
  await run.unloadSome();
  const answer = await run.type(name, line);
  // Only a wand that the builder means, and that nobody carries, answers to a setting.
  const isMeant = (thing: Thing): boolean =>
    !thing.ancestors.some((holder) => holder.has(Player)) &&
    [`@set ${nounOf(thing)} `, "@edits drop"].some((words) => (line + answer).includes(words));
  const overridden = [...oracle.charges].filter(([id, charges]) => {
    const thing = stage.world.things.find(id);
    return thing && isMeant(thing) && wandIn(thing, model.code)?.charges !== charges;
  });
  for (const [id] of overridden) oracle.charges.delete(id);
  await run.check("building");
  return { answer, isOverPlay: overridden.length > 0 };
}
