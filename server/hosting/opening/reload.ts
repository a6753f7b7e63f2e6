import pLimit from "p-limit";
import type { CheckedWorld } from "../../content/read-world.ts";
import { SetupError } from "../../engine/core/setup-error.ts";
import { counted } from "../../engine/text/english.ts";
import { type Applied, applyFiles, type Files } from "../../features/live-update/apply-files.ts";
import type { HostServices, ReloadReport } from "../commands/host-services.ts";
import type { TurnRunner } from "../turns/turn-runner.ts";

/** Checked files, or with no definitions those that were last applied. */
export type ReadWorld = Omit<CheckedWorld, "definitions"> & Files;

/** Takes back a turn that has shown what it would do. */
class Planned extends Error {
  readonly applied: Applied;

  constructor(applied: Applied) {
    super("This was only a plan.");
    this.applied = applied;
  }
}

/** Applies edited world files to a running world, one reload at a time. A plan is a reload that is rolled back. */
export function reloader(
  runner: TurnRunner,
  readFiles: () => Promise<ReadWorld>,
): HostServices["reload"] {
  const oneAtATime = pLimit(1);
  const reload = async (isPlan: boolean): Promise<ReloadReport> => {
    const files = await readFiles();
    if (files.errors > 0)
      return {
        applied: false,
        lines: [...files.lines, "The world files have errors, so nothing was changed."],
      };

    const { changedDefinitions, changes, warnings } = await runner
      .savedTurn(() => {
        const applied = applyFiles(runner.world, files);
        if (isPlan) throw new Planned(applied);
        return applied;
      })
      .catch((error: unknown) =>
        error instanceof Planned ? error.applied : Promise.reject(error),
      );
    const outcome = outcomeOf(changedDefinitions, isPlan);
    return { applied: true, lines: [...files.lines, ...changes, ...warnings, outcome] };
  };
  return ({ isPlan = false } = {}) =>
    oneAtATime(reload, isPlan).catch((error: unknown) => {
      if (!(error instanceof SetupError)) throw error;
      return { applied: false, lines: error.message.split("\n") };
    });
}

function outcomeOf(changed: number, isPlan: boolean): string {
  const definitions = counted(changed, "definition");
  if (isPlan)
    return `This was only a plan, and nothing was changed. A reload would change ${changed === 0 ? "nothing" : definitions}.`;
  return `The world files were reloaded. ${changed === 0 ? "Nothing had changed." : `${definitions} changed.`}`;
}
