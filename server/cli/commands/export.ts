import { mkdir, readdir } from "node:fs/promises";
import type { Command } from "commander";
import equal from "fast-deep-equal";
import { exportWorld } from "../../content/export-world.ts";
import { checkSources, readWorld } from "../../content/read-world.ts";
import { SetupError } from "../../engine/core/setup-error.ts";
import { gatherRules } from "../../engine/modules/rules.ts";
import { counted } from "../../engine/text/english.ts";
import { definitionTypes } from "../../features/blueprint/definition-types.ts";
import type { Limits } from "../../hosting/limits/limits.ts";
import { openCopy } from "../../hosting/opening/open-copy.ts";
import { openGame, type ReadFiles } from "../../hosting/opening/open-game.ts";
import {
  type StoredDefinitions,
  storedDefinitions,
} from "../../hosting/opening/stored-definitions.ts";
import { builtIn } from "../../staff/built-in.ts";
import { MemoryStore } from "../../storage/memory-store.ts";
import { reasonOf } from "../../storage/sql/database.ts";
import { withStoredWorld } from "../data/stored-world.ts";
import {
  holds,
  refuseToSpoil,
  refuseWorldFolder,
  type WorldExport,
} from "../files/export-target.ts";
import { writeTogether } from "../files/write-together.ts";
import { type ChosenGame, chooseGame } from "../games/choose-game.ts";
import { userPath } from "../options/environment.ts";
import { addDataOptions, type DataOptions } from "../options/game-options.ts";
import { resolveLimits } from "../options/limits.ts";
import { toolLog } from "../output/logger.ts";
import { print, tellOperator } from "../output/print.ts";

interface ExportOptions extends DataOptions {
  readonly force?: boolean;
}

export function addExport(program: Command): void {
  const command = program
    .command("export")
    .description("write the authored world, with builders' changes, as world files")
    .argument("<dir>", "a new or empty folder, which gets a file for each area")
    .option("--force", "write into a folder that is not empty, replacing an earlier export");
  addDataOptions(command).action(exportTo);
}

async function exportTo(typed: string, options: ExportOptions): Promise<void> {
  const dir = userPath(typed);
  const chosen = await chooseGame(options);
  refuseWorldFolder(dir, chosen);
  const isEmpty = (await namesIn(dir)).length === 0;
  if (!isEmpty && !options.force)
    throw new SetupError(
      "EXPORT_FOLDER_NOT_EMPTY",
      `${dir} is not empty, so nothing was written.`,
      "Name a new folder, or add --force to replace an earlier export in it.",
    );

  const rules = gatherRules([builtIn, chosen.game]);
  const types = definitionTypes(rules);
  const stored = await readStored(chosen, options);
  const limits = resolveLimits(options.limit);
  if (stored && !isEmpty && holds(dir, chosen.worldDir)) {
    const { files } = await readFilesAlone(chosen, limits);
    if (!equal(exportWorld(types, files), exportWorld(types, stored.files)))
      throw new SetupError(
        "EXPORT_OVER_UNAPPLIED_FILES",
        `The files in ${dir} have changed since the server last applied them, and that would be lost.`,
        "Start the server once to apply them, or export to another folder.",
      );
  }

  const { authored: definitions } = stored ?? (await readFilesAlone(chosen, limits));
  const sources = exportWorld(types, definitions);
  const hasBuilding = stored !== undefined && !equal([...stored.authored], [...stored.files]);
  const made = { sources, hasBuilding };
  const others = isEmpty ? [] : await refuseToSpoil(dir, made, rules, limits.worldFileBytes);
  await save(dir, made);

  const { errors, lines } = checkSources(rules, dir, sources);
  for (const line of lines) tellOperator(line);
  if (others.length > 0) tellOperator(`These were left as they are: ${others.join(", ")}.`);
  // Written all the same, since it may be the only way to get at builders' work and mend it.
  if (errors > 0)
    throw new SetupError(
      "EXPORT_INVALID",
      `The export in ${dir} has ${counted(errors, "error")}.`,
      "Give the same --game as the server has, or mend those lines.",
    );
  print(`Exported ${counted(sources.length, "area")} to ${dir}.`);
}

async function save(dir: string, { sources }: WorldExport): Promise<void> {
  try {
    await mkdir(dir, { recursive: true });
    await writeTogether(dir, new Map(sources.map(({ file, text }) => [file, text])));
  } catch (error) {
    throw new SetupError(
      "EXPORT_NOT_WRITTEN",
      `The export could not be written to ${dir} (${reasonOf(error)}).`,
      "Check its permissions and the free space.",
    );
  }
}

async function namesIn(dir: string): Promise<string[]> {
  return readdir(dir).catch(({ code }: NodeJS.ErrnoException) => {
    if (code === "ENOENT") return [];
    const problem = `${dir} cannot be used as a folder (${code}).`;
    throw new SetupError("EXPORT_FOLDER_UNUSABLE", problem, "Name another.");
  });
}

async function readStored(
  chosen: ChosenGame,
  options: DataOptions,
): Promise<StoredDefinitions | undefined> {
  try {
    return await withStoredWorld(options, chosen, async (store) =>
      storedDefinitions(
        (
          await openCopy(store, {
            game: chosen.game,
            limits: resolveLimits(options.limit),
            log: toolLog,
          })
        ).world,
      ),
    );
  } catch (error) {
    const code = error instanceof SetupError ? error.code : undefined;
    if (code === "DATABASE_IN_USE")
      throw new SetupError(
        code,
        "A running server holds this data, so download the export from its /admin page, or:",
        'curl --fail -H "Authorization: Bearer TOKEN" -o world.zip http://HOST:PORT/admin/export',
      );
    if (code !== "NO_STORED_WORLD") throw error;
    tellOperator(`${(error as Error).message} Only the world files are exported.`);
    return undefined;
  }
}

/** The files as a first start would store them. */
async function readFilesAlone(
  { game, worldDir }: ChosenGame,
  limits: Limits,
): Promise<StoredDefinitions> {
  const store = new MemoryStore();
  const readFiles: ReadFiles = (rules) => readWorld(rules, worldDir, limits);
  return storedDefinitions(
    (await openGame({ game, store, limits, readFiles, log: toolLog })).world,
  );
}
