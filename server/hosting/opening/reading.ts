import type { Verdict } from "../../content/file-check.ts";
import { pinAll } from "../../content/file-check.ts";
import { hashOfAll } from "../../content/file-set.ts";
import { formatFindings } from "../../content/finding.ts";
import type { ParsedWorld } from "../../content/parsed-world.ts";
import type { Problem } from "../../engine/compiler/definitions.ts";
import { areaOfDefinition } from "../../engine/compiler/definitions.ts";
import { Epoch } from "../../engine/core/row-reader.ts";
import { SetupError } from "../../engine/core/setup-error.ts";
import type { World } from "../../engine/core/world.ts";
import { blueprintOf } from "../../features/blueprint/current-blueprint.ts";
import { editedKeys } from "../../features/blueprint/layers.ts";
import type { Files } from "../../features/live-update/apply-files.ts";
import type { CheckedArea } from "./cache/world-cache.ts";
import { Cache } from "./cache/world-cache.ts";

/** World files that have been checked, as far as they can have changed. They may be applied if there are no errors. */
export interface Reading extends Verdict {
  readonly parsed: ParsedWorld;
  /** By area, for every one that the files have. */
  readonly checked: ReadonlyMap<string, CheckedArea>;
  /** The areas whose files may differ from what is stored. */
  readonly changed: readonly string[];
  /** The epoch in which that was worked out. */
  readonly epoch: number;
}

/** The files, as `applyFiles` takes them. Call it in the turn that applies them. */
export function asFiles(world: World, { parsed, checked, changed, epoch }: Reading): Files {
  if (epoch !== world.use(Epoch).value)
    throw new SetupError(
      "RENAMED_MEANWHILE",
      "A builder changed a key while the files were read, so nothing was changed.",
      "Try again.",
    );
  const stored = [
    ...blueprintOf(world).outlines.all.keys(),
    ...editedKeys(world).map(areaOfDefinition),
  ];
  const filesOf = (area: string): string[] => Object.keys(checked.get(area)?.files ?? {});
  const isParsed = (area: string): boolean =>
    checked.has(area) && filesOf(area).every((name) => parsed.hashes.has(name));
  return {
    areas: [...new Set([...changed, ...stored.filter((area) => !checked.has(area))])],
    definitionsIn: (area) => (isParsed(area) ? parsed.gather(area).definitions : undefined),
    describe(problems) {
      parsed.parseNow(areasWithProblems(problems).flatMap(filesOf));
      return formatFindings(pinAll(parsed, problems));
    },
  };
}

/** Call in the turn that has applied them. */
export function noteApplied(world: World, { parsed, checked }: Reading): void {
  const recorded = [...checked.values()].flatMap(({ files }) => Object.entries(files));
  world.use(Cache).noteApplied(hashOfAll(new Map([...parsed.files.hashes, ...recorded])), checked);
}

export function areasWithProblems(problems: readonly Problem[]): string[] {
  return problems
    .flatMap(({ definition, other }) => [definition, other?.definition ?? definition])
    .map(areaOfDefinition);
}
