import { exportSnapshot } from "../../content/export-world.ts";
import { exportableArea } from "../../content/exportable.ts";
import type { Authored } from "../../content/in-place/clusters.ts";
import type { Source } from "../../content/read-sources.ts";
import type { Definitions } from "../../engine/compiler/definitions.ts";
import { areaOfDefinition } from "../../engine/compiler/definitions.ts";
import { Snapshot } from "../../features/blueprint/snapshot.ts";
import { problemsOf } from "../../features/blueprint/survey.ts";
import { editsThatFail } from "../../features/live-update/report.ts";
import { buildersKeys, withBuildersRenames } from "../../features/renames/builders-renames.ts";
import type { TurnRunner } from "../turns/turn-runner.ts";
import { Cache } from "./cache/world-cache.ts";

/** A stored world's definitions, to be read an area at a time. */
export interface StoredDefinitions extends Authored {
  /** The areas that builders have renamed something in, out of or into, since the files last had its key. */
  readonly renamedAreas: readonly string[];
  /** As the world files last gave it. */
  filedIn(area: string): Promise<Definitions>;
  /** That, with builders' changes. */
  authoredIn(area: string): Promise<Definitions>;
  /** Gives files the keys that builders have since changed, as those two have them. It needs those of the `renamedAreas` too. */
  withNewKeys(files: Definitions): Promise<Definitions>;
  /** A warning for each part of an edit that does not hold, and so is not exported. */
  leftOut(): Promise<string[]>;
  /** A file for each area. */
  exported(): AsyncIterable<Source>;
}

export async function storedDefinitions(runner: TurnRunner): Promise<StoredDefinitions> {
  const { world, turns } = runner;
  const snapshot = await Snapshot.take(world, turns);
  const { blueprint, areas, editedAreas } = snapshot;
  const reading = async <T>(area: string, read: () => T): Promise<T> => {
    const result = await runner.turn(read);
    snapshot.release(area);
    return result;
  };
  const renames = await runner.turn(() => [...buildersKeys(world)]);
  const cache = world.use(Cache);
  const isRenamed = renames.length > 0 || cache.hasMissedRename;
  return {
    areas,
    editedAreas,
    formerAreas: blueprint.outlines
      .about("was")
      .flatMap(([, { formerKeys }]) => formerKeys.filter(([key]) => key.startsWith("area:")))
      .map((keys) => keys.map(areaOfDefinition)),
    appliedFiles: isRenamed ? undefined : await cache.checkedAreas(runner.storage),
    renamedAreas: [...new Set(renames.flat().map(areaOfDefinition))],
    filedIn: (area) => reading(area, () => snapshot.filedIn(area)),
    authoredIn: (area) => exportableArea(snapshot, area, turns),
    withNewKeys: (files) => runner.turn(() => withBuildersRenames(world, files)),
    exported: () => exportSnapshot(snapshot, turns),
    async leftOut(): Promise<string[]> {
      const lines: string[] = [];
      for (const area of editedAreas) {
        const failing = await reading(area, () =>
          editsThatFail(world, problemsOf(blueprint, snapshot.editedIn(area), [])),
        );
        for (const { message } of failing) lines.push(`warning: ${message}`);
      }
      return lines;
    },
  };
}
