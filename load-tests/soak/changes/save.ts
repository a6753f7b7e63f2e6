import assert from "node:assert/strict";
import type { Definitions } from "../../../server/engine/compiler/definitions.ts";
import { loadedAreas } from "../../../server/features/blueprint/made-areas.ts";
import { parseOrigin } from "../../../server/features/blueprint/origin.ts";
import { allDefinitions } from "../../../server/test-support/definitions.ts";
import { namesLeftOut } from "./builders-edits.ts";
import { likenessOf } from "./likeness.ts";
import { type Model, nameOf, writtenLines } from "./model.ts";
import type { Run } from "./run.ts";
import type { Report, Way } from "./stage.ts";
import { checkReport } from "./true-report.ts";

/** One cure can bring the next doubt to light. */
const MOST_TRIES = 4;
const DOUBT = /whether "(.+?)" is the Thing that was "(.+?)".*give it `id: (.+?)`/;

/**
 * Applies a model as a careful author would: with a plan first, and after a refusal with the `id`s that it
 * asks for. Only with `mayFail` can a refusal be the end of it. @returns the report, if it was applied.
 */
export async function save(
  run: Run,
  wanted: Model,
  { mayFail = false } = {},
): Promise<readonly string[] | undefined> {
  let model = structuredClone(wanted);
  const isDeploy = JSON.stringify(model.code) !== JSON.stringify(run.model.code);
  const way = isDeploy || run.dice.chance(20) ? "start" : "reload";
  for (let tries = 1; ; tries += 1) {
    const { applied, lines } = await planAndApply(run, model, way);
    if (applied) return lines;
    const doubts = lines.filter((line) => DOUBT.test(line));
    run.count(doubts.length > 0 ? "refused: which Thing is it" : "refused: another world");
    if (mayFail) return undefined;
    assert(doubts.length > 0, `Sound files were refused: ${lines.join("\n")}`);
    assert(tries < MOST_TRIES, "The cure that a refusal gives does not work.");
    model = structuredClone(model);
    const definitions = await run.stage.peek(allDefinitions);
    for (const doubt of doubts) answer(run, model, doubt, definitions);
  }
}

async function planAndApply(run: Run, model: Model, way: Way): Promise<Report> {
  const { stage, oracle } = run;
  const { store } = stage;
  const likeness = await stage.peek(likenessOf);
  /** A load may write, as when it ends an area's rest. So what has loaded is done again, and must then write nothing. */
  const attempt = async (isPlan: boolean): Promise<Report> => {
    await run.unloadSome();
    const [areas, writes] = [loadedAreas(stage.world).length, store.writes];
    const report = await stage.apply(model, way, { isPlan });
    if (report.applied && !isPlan) return report;
    const by = isPlan ? "A plan" : "A refusal";
    const hasLoaded = loadedAreas(stage.world).length > areas;
    const allowed = hasLoaded ? store.writes : writes;
    if (store.writes > writes) await stage.apply(model, way, { isPlan });
    assert.equal(store.writes, allowed, `${by} has written to storage.`);
    assert.deepEqual(await stage.peek(likenessOf), likeness, `${by} has changed the world.`);
    return report;
  };
  const plan = await attempt(true);
  const rows = new Map(store.rows);
  const report = await attempt(false);
  run.trace.push(...[`${way}:`, ...report.lines].map((line) => `  ${line}`));
  assert.deepEqual(report, plan, `The plan said otherwise:\n${plan.lines.join("\n")}`);
  if (!report.applied) return report;
  run.count(`applied by ${way}`);
  run.adopt(model);
  checkReport(report.lines, rows, store.rows, oracle.ledger);
  if (report.lines.some((line) => line.includes("Conflict: ")))
    for (const name of await stage.peek(namesLeftOut)) oracle.census.excuse(name);
  await run.check("files");
  return report;
}

function answer(
  { names, trace, stage, oracle }: Run,
  model: Model,
  doubt: string,
  definitions: Definitions,
): void {
  const [, is = "", was = "", id] = DOUBT.exec(doubt) ?? [];
  // A line with no name is called by the key of its kind, which may be one that a builder gave.
  const markOf = (name: string): number | undefined => {
    const key = name.split("/").at(-1);
    const inFiles = model.kinds.find((kind) => [kind.key, kind.was].includes(key));
    const built = [...definitions].find(([each]) => each.endsWith(`/${key}`));
    return names.markOf(String(inFiles?.name ?? built?.[1].name ?? name));
  };
  const line = writtenLines(model).find(({ mark }) => mark === markOf(is));
  assert(line, `A refusal names a line that the files lack: ${doubt}`);
  // An old line's kind may have a key that the author no longer remembers.
  const oldThing = [...stage.store.rows.values()].find(
    ({ origin }) => id === `was-${parseOrigin(origin ?? undefined)?.serial}`,
  );
  const oldMark = markOf(was) ?? oracle.census.markOf(oldThing?.id ?? "");
  line.id = oldMark === line.mark ? id : names.word("id");
  trace.push(`  give ${nameOf(model, line)} the id ${line.id}`);
}
