import pLimit from "p-limit";
import type { CheckedWorld } from "../../content/read-world.ts";
import { SetupError } from "../../engine/core/setup-error.ts";
import { counted } from "../../engine/text/english.ts";
import { applyFiles } from "../../features/live-update/revise-world.ts";
import type { ReloadReport } from "../commands/host-services.ts";
import type { TurnRunner } from "../turns/turn-runner.ts";

/** Applies edited world files to a running world, one reload at a time. */
export function reloader(
  runner: TurnRunner,
  readFiles: () => Promise<CheckedWorld>,
): () => Promise<ReloadReport> {
  const oneAtATime = pLimit(1);
  const reload = async (): Promise<ReloadReport> => {
    const files = await readFiles();
    if (files.errors > 0)
      return {
        applied: false,
        lines: [...files.lines, "The world files have errors, so nothing was changed."],
      };
    const { changedDefinitions, warnings } = await runner.turn(() =>
      applyFiles(runner.world, files.definitions),
    );
    await runner.committer.saved();
    const outcome =
      changedDefinitions === 0
        ? "Nothing had changed."
        : `${counted(changedDefinitions, "definition")} changed.`;
    return {
      applied: true,
      lines: [
        ...files.lines,
        ...files.describe(warnings),
        `The world files were reloaded. ${outcome}`,
      ],
    };
  };
  return () =>
    oneAtATime(reload).catch((error: unknown) => {
      if (!(error instanceof SetupError)) throw error;
      return { applied: false, lines: [error.message] };
    });
}
