import { setImmediate as letOthersRun } from "node:timers/promises";
import equal from "fast-deep-equal";
import { pathOf } from "../../content/draft-files.ts";
import type { OnChecked, OnProgress } from "../../content/file-check.ts";
import { checkAll, checkOfParsed, verdictOn } from "../../content/file-check.ts";
import type { FileSet } from "../../content/file-set.ts";
import { type Finding, startOf } from "../../content/finding.ts";
import { ParsedWorld } from "../../content/parsed-world.ts";
import type { Definitions } from "../../engine/compiler/definitions.ts";
import { NO_AREA } from "../../engine/compiler/definitions.ts";
import { Epoch } from "../../engine/core/row-reader.ts";
import type { World } from "../../engine/core/world.ts";
import type { Rules } from "../../engine/modules/rules.ts";
import { roomsAmong, writtenTargets } from "../../features/blueprint/as-written.ts";
import type { DefinitionSource } from "../../features/blueprint/blueprint.ts";
import { blueprintOf } from "../../features/blueprint/current-blueprint.ts";
import { MOST_AT_ONCE, shapesTemplates } from "../../features/blueprint/dependents.ts";
import { fileLayerOf } from "../../features/blueprint/file-layer.ts";
import { isTooDeep, WorldCheck } from "../../features/checking/world-check.ts";
import { canonical, saysTheSame } from "../../features/live-update/canonical.ts";
import { buildersKeys } from "../../features/renames/builders-renames.ts";
import { loading } from "../turns/loading.ts";
import type { TurnRunner } from "../turns/turn-runner.ts";
import type { CheckedArea } from "./cache/world-cache.ts";
import { Cache } from "./cache/world-cache.ts";
import type { Reading } from "./reading.ts";
import { areasWithProblems } from "./reading.ts";

export interface Reader {
  readonly rules: Rules;
  readonly runner: TurnRunner;
  readonly onProgress?: OnProgress;
}

/** Parses and checks the files that have changed and those that depend on them, or else all. */
export async function readFiles(
  reader: Reader,
  files: FileSet,
  onChecked?: OnChecked,
): Promise<Reading> {
  const { rules, runner } = reader;
  const { world } = runner;
  const epoch = world.use(Epoch).value;
  const parsed = new ParsedWorld(rules, files);
  const earlier = await world.use(Cache).checkedAreas(runner.storage);
  parsed.syntax.push(...ruinedFiles(files, earlier));
  for (const { outline } of earlier?.values() ?? [])
    parsed.attributes.recall(Object.entries(outline.findings?.specs ?? {}));
  // After a builder's rename, what is stored cannot stand in for files that still have the old key.
  const isRenamed =
    world.use(Cache).hasMissedRename || (await loading(runner, () => buildersKeys(world).size > 0));
  const found =
    (earlier && !isRenamed && (await readChanged(reader, parsed, earlier))) ||
    (await readAll(reader, parsed, onChecked));
  return { ...found, parsed, epoch };
}

/** JSON that no longer shows that it was a world file. Only the last check can tell. */
function ruinedFiles(files: FileSet, earlier?: ReadonlyMap<string, CheckedArea>): Finding[] {
  return [...(earlier ?? [])].flatMap(([area, checked]) =>
    Object.keys(checked.files)
      .filter((name) => files.others?.has(name))
      .map((name) => ({
        at: startOf(pathOf(files, name)),
        message: `This file held the area "${area}", and is now empty, no JSON, or without its "area". Restore it, or remove it.`,
      })),
  );
}

type Found = Omit<Reading, "parsed" | "epoch">;

async function readAll(
  { rules, runner, onProgress }: Reader,
  parsed: ParsedWorld,
  onChecked?: OnChecked,
): Promise<Found> {
  const { world } = runner;
  const check = checkOfParsed(rules, world.limits, parsed);
  const verdict = await checkAll(parsed, check, { onProgress, onChecked });
  const changed: string[] = [];
  const toCompare = verdict.errors > 0 || onChecked ? [] : parsed.areas;
  for (const [index, area] of toCompare.entries()) {
    if (await loading(runner, () => differs(world, area, parsed.gather(area).definitions)))
      changed.push(area);
    onProgress?.("Comparing it with the stored world", (index + 1) / toCompare.length);
    await letOthersRun();
  }
  return { ...verdict, changed, checked: new Map(checkedIn(parsed, check, parsed.areas)) };
}

/** @returns undefined if the changes reach so much of the world that it is better checked whole. */
async function readChanged(
  { rules, runner, onProgress }: Reader,
  parsed: ParsedWorld,
  earlier: ReadonlyMap<string, CheckedArea>,
): Promise<Found | undefined> {
  const { world } = runner;
  const { hashes } = parsed.files;
  const filesOf = (area: string): string[] => Object.keys(earlier.get(area)?.files ?? {});
  const known = new Map([...earlier.values()].flatMap(({ files }) => Object.entries(files)));
  const isStale = (name: string): boolean => hashes.get(name) !== known.get(name);
  await parsed.parse([...hashes.keys()].filter(isStale), (bytes, total) =>
    onProgress?.("Reading the world files", bytes / total),
  );
  const stale = [...earlier.keys()].filter((area) => filesOf(area).some(isStale));
  const changed = [...new Set([...parsed.areas, ...stale])];
  await parsed.parse(changed.flatMap(filesOf));

  if (
    changed.length > earlier.size / 2 &&
    blueprintOf(world).outlines.sizeOf(changed) > MOST_AT_ONCE
  )
    return undefined;
  const isChanged = new Set(changed);
  const sourceWith = (written: ReadonlySet<string>): DefinitionSource => ({
    definitionsIn: (area) =>
      written.has(area) ? parsed.gather(area).definitions : fileLayerOf(world).inArea(area),
    needAll: (areas) => fileLayerOf(world).needAll(areas),
  });
  const revised = async (
    written: ReadonlySet<string>,
  ): Promise<{ check: WorldCheck; reached: string[] } | undefined> => {
    const check = new WorldCheck(rules, world.limits, sourceWith(written));
    check.recall([...earlier].map(([area, { outline }]) => [area, outline]));
    const reached = await loading(runner, () => {
      fileLayerOf(world).needAll(changed);
      return check.revise(new Map(changed.map((area) => [area, asStored(world, area, parsed)])));
    });
    return reached && { check, reached: [...new Set([...changed, ...reached])] };
  };
  let revision = await revised(isChanged);
  if (revision?.reached.some((area) => area !== NO_AREA && !isChanged.has(area))) {
    // What depends on a change is checked as it is written, so that its problems have their lines.
    await parsed.parse(revision.reached.flatMap(filesOf));
    revision = await revised(new Set(revision.reached));
  }
  if (!revision) return undefined;
  const { check, reached } = revision;
  for (const area of reached) {
    await loading(runner, () => check.checkArea(area));
    check.blueprint.release(area);
    await letOthersRun();
  }

  const mayCutOff =
    check.blueprint.outlines.sizeOf(earlier.keys()) <= MOST_AT_ONCE &&
    (await loading(runner, () => changed.some((area) => losesWay(world, area, parsed))));
  if (mayCutOff && !check.hasErrors)
    for (const area of [NO_AREA, ...earlier.keys()])
      await loading(runner, () => check.traceWays(area));

  const problems = await loading(runner, () => check.finish(reached));
  await parsed.parse(areasWithProblems(problems).flatMap(filesOf));
  const layout = [NO_AREA, ...changed].flatMap((area) => parsed.gather(area).findings);
  const checked = new Map([...earlier].filter(([area]) => !isChanged.has(area)));
  for (const [area, found] of checkedIn(parsed, check, reached)) checked.set(area, found);
  return { ...verdictOn(parsed, layout, problems), changed, checked };
}

function checkedIn(
  parsed: ParsedWorld,
  { blueprint }: WorldCheck,
  areas: readonly string[],
): [string, CheckedArea][] {
  return areas.flatMap((area): [string, CheckedArea][] => {
    const outline = blueprint.outlines.get(area);
    const files = parsed.filesOf(area).map((name) => [name, parsed.hashes.get(name)]);
    return outline ? [[area, { files: Object.fromEntries(files), outline }]] : [];
  });
}

function differs(world: World, area: string, written: Definitions): boolean {
  const stored = fileLayerOf(world).inArea(area);
  const { types } = blueprintOf(world).compiler;
  return (
    stored.size !== written.size ||
    [...written].some(
      ([key, value]) => !saysTheSame(key, canonical(types, key, value), stored.get(key)),
    )
  );
}

/** Has an area lost an exit or its start, so that rooms elsewhere may be out of reach? */
function losesWay(world: World, area: string, parsed: ParsedWorld): boolean {
  const [stored, written] = [fileLayerOf(world).inArea(area), parsed.gather(area).definitions];
  const hasStart = (definitions: Definitions): boolean =>
    definitions.get(`area:${area}`)?.start !== undefined;
  return (
    hasStart(stored) !== hasStart(written) ||
    roomsAmong(stored).some(([id, room]) => {
      const targets = writtenTargets(id, written.get(`room:${id}`));
      return writtenTargets(id, room).some((to) => !targets.includes(to));
    })
  );
}

/** An area as it is stored, but as it is written wherever that differs only in spelling. */
function asStored(world: World, area: string, parsed: ParsedWorld): Definitions {
  const written = parsed.gather(area).definitions;
  const { types } = blueprintOf(world).compiler;
  return new Map(
    [...fileLayerOf(world).inArea(area)].map(([key, stored]) => {
      const value =
        shapesTemplates(key) && !isTooDeep(written.get(key)) ? written.get(key) : undefined;
      return [key, value && equal(canonical(types, key, value), stored) ? value : stored];
    }),
  );
}
